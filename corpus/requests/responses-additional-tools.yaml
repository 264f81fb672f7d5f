title: Tools that an input item brings arrive, or are clearly refused
level: contract
origin: constructed
api: responses
request:
  input:
    - type: additional_tools
      role: developer
      tools:
        - type: function
          name: read_tide
          description: Gives the next high water at a port.
          parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
          strict: false
    - {type: message, role: user, content: [{type: input_text, text: "When can we sail?"}]}
  tools:
    - type: function
      name: read_clock
      description: Gives the time on board.
      parameters: {type: object, properties: {}}
      strict: false
emission:
  text: Noted.
expect:
  content: Noted.
