title: Two identical calls stay two calls
dialect: ling3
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
    <tool_call>roll_die
    <arg_key>sides</arg_key>
    <arg_value>6</arg_value>
    </tool_call>
    <tool_call>roll_die
    <arg_key>sides</arg_key>
    <arg_value>6</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
