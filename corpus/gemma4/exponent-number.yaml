title: A bare number may have a sign and an exponent
dialect: gemma4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_gain
        parameters: {type: object, properties: {gain: {type: number}}, required: [gain]}
emission:
  text: <|tool_call>call:set_gain{gain:-1.5e-05}<tool_call|>
expect:
  tool_calls:
    - {name: set_gain, arguments: {gain: -1.5e-05}}
  finish_reason: tool_calls
