title: The thinking object of DeepSeek's and Z.ai's APIs is served or clearly refused
level: contract
origin: constructed
api: chat
request:
  thinking: {type: disabled}
  messages:
    - {role: user, content: "When can we sail?"}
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
