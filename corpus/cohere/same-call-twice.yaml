title: Two identical calls stay two calls
dialect: cohere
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
  text: |-
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "roll_die", "parameters": {"sides": 6}},
        {"tool_call_id": "1", "tool_name": "roll_die", "parameters": {"sides": 6}}
    ]<|END_ACTION|>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
