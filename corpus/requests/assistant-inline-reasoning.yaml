title: An earlier answer with its reasoning in tags is served
note: Open WebUI and others keep reasoning in the content.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: "<think>The moon is nearly full.</think>Leave at first light, then."}
    - {role: user, content: "And how about the way home?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
