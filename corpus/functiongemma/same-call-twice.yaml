title: Two identical calls stay two calls
dialect: functiongemma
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
  text: <start_function_call>call:roll_die{sides:6}<end_function_call><start_function_call>call:roll_die{sides:6}<end_function_call>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
