title: A tool and a message with cache marks are served
note: Clients that were written for Anthropic models leave these in.
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: system, content: [{type: text, text: Never round a depth upwards., cache_control: {type: ephemeral}}]}
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      cache_control: {type: ephemeral}
emission:
  text: Noted.
expect:
  content: Noted.
