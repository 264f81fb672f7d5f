title: Two identical calls stay two calls
dialect: hunyuan-v3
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
    <tool_calls:opensource>
    <tool_call:opensource>roll_die<tool_sep:opensource>
    <arg_key:opensource>sides</arg_key:opensource>
    <arg_value:opensource>6</arg_value:opensource>
    </tool_call:opensource>
    <tool_call:opensource>roll_die<tool_sep:opensource>
    <arg_key:opensource>sides</arg_key:opensource>
    <arg_value:opensource>6</arg_value:opensource>
    </tool_call:opensource>
    </tool_calls:opensource>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
