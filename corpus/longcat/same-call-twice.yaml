title: Two identical calls stay two calls
dialect: longcat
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
    <longcat_tool_call>roll_die
    <longcat_arg_key>sides</longcat_arg_key>
    <longcat_arg_value>6</longcat_arg_value>
    </longcat_tool_call>
    <longcat_tool_call>roll_die
    <longcat_arg_key>sides</longcat_arg_key>
    <longcat_arg_value>6</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
