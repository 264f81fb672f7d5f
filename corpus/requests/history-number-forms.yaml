title: Negative, tiny and huge numbers in an earlier call keep their values
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - id: call00001
          type: function
          function:
            name: write_log
            arguments: '{"trim": -4071, "drift": 0.00000725, "charge": 1.602e-19, "volume": 3500000000.5}'
    - {role: tool, tool_call_id: call00001, content: The entry was stored.}
  tools:
    - type: function
      function:
        name: write_log
        description: Adds an entry to the logbook.
        parameters: {type: object, properties: {}, additionalProperties: true}
emission:
  text: Noted.
expect:
  content: Noted.
