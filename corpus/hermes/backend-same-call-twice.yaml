title: Two identical calls from the backend stay two calls
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: roll_die
        parameters: {type: object, properties: {sides: {type: integer}}, required: [sides]}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: roll_die, arguments: '{"sides": 6}'}}
    - {id: call_b2, type: function, function: {name: roll_die, arguments: '{"sides": 6}'}}
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
