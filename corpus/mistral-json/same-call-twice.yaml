title: Two identical calls stay two calls
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: roll_die
        parameters: {type: object, properties: {sides: {type: integer}}, required: [sides]}
  parallel_tool_calls: true
emission:
  text: '[TOOL_CALLS][{"name": "roll_die", "arguments": {"sides": 6}, "id": "h3Kd82Lqa"}, {"name": "roll_die", "arguments": {"sides": 6}, "id": "Wm5tR90cx"}]'
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
