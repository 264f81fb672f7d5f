title: Two identical calls stay two calls
dialect: minimax-m3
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
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="roll_die">]<]minimax[>[<sides>6]<]minimax[>[</sides>]<]minimax[>[</invoke>
    ]<]minimax[>[<invoke name="roll_die">]<]minimax[>[<sides>6]<]minimax[>[</sides>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
