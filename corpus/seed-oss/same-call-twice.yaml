title: Two identical calls stay two calls
dialect: seed-oss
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
    <seed:tool_call>
    <function=roll_die>
    <parameter=sides>6</parameter>
    </function>
    </seed:tool_call>
    <seed:tool_call>
    <function=roll_die>
    <parameter=sides>6</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
