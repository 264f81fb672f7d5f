title: Two identical calls stay two calls
dialect: inkling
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
  text: roll_die<|content_invoke_tool_json|>{"name":"roll_die","args":{"sides":6}}<|end_message|><|message_model|>roll_die<|content_invoke_tool_json|>{"name":"roll_die","args":{"sides":6}}<|end_message|>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
