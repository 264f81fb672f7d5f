title: An enum with no type gives the member that was written
dialect: laguna
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_fan
        parameters:
          type: object
          properties: {mode: {enum: ["1", "2"]}, speed: {enum: [1, 2]}}
          required: [mode, speed]
emission:
  text: <tool_call>set_fan<arg_key>mode</arg_key><arg_value>1</arg_value><arg_key>speed</arg_key><arg_value>2</arg_value></tool_call>
expect:
  tool_calls:
    - {name: set_fan, arguments: {mode: "1", speed: 2}}
  finish_reason: tool_calls
