title: System blocks arrive after the line that Claude Code puts first
note: A server may remove that line, but nothing else.
level: contract
origin: constructed
api: messages
request:
  system:
    - {type: text, text: "x-anthropic-billing-header: cc_version=2.1.0; cc_entrypoint=cli; cch=4f1a9;"}
    - {type: text, text: Never round a depth upwards., cache_control: {type: ephemeral}}
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
