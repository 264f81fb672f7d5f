title: Two identical calls stay two calls
dialect: kimi-k2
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
  text: '<|tool_calls_section_begin|><|tool_call_begin|>functions.roll_die:0<|tool_call_argument_begin|>{"sides": 6}<|tool_call_end|><|tool_call_begin|>functions.roll_die:1<|tool_call_argument_begin|>{"sides": 6}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
