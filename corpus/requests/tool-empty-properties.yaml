title: A tool with empty properties and an empty required list is served
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_clock
        description: Gives the time on board.
        parameters: {type: object, properties: {}, required: [], additionalProperties: false}
emission:
  text: Noted.
expect:
  content: Noted.
