title: Two identical calls stay two calls
dialect: deepseek-v3.1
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
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>roll_die<｜tool▁sep｜>{"sides": 6}<｜tool▁call▁end｜><｜tool▁call▁begin｜>roll_die<｜tool▁sep｜>{"sides": 6}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
