title: A system turn in mid-conversation arrives beside the system prompt
level: contract
origin: reconstructed
source: "https://github.com/sgl-project/sglang/issues/28792"
api: messages
request:
  system: Never round a depth upwards.
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: system, content: [{type: text, text: Give all times in the zone of the port.}]}
    - {role: assistant, content: [{type: text, text: "Leave at first light, then."}]}
    - {role: user, content: "And how about the way home?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
