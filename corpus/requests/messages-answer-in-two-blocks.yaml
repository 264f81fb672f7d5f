title: Both text blocks of an earlier answer arrive
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: [{type: text, text: "Leave at first light, then."}, {type: text, text: Do take the outer channel.}]
    - {role: user, content: "And how about the way home?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
