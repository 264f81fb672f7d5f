title: Two identical calls stay two calls
dialect: k2-horizon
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
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>roll_die
    <ifm|arg_key>sides</ifm|arg_key>
    <ifm|arg_value>6</ifm|arg_value>
    </ifm|tool_call>
    <ifm|tool_call>roll_die
    <ifm|arg_key>sides</ifm|arg_key>
    <ifm|arg_value>6</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
