title: An earlier answer with null content and no calls is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: constructed
api: chat
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: null}
    - {role: user, content: "You said nothing, so I ask again."}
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
