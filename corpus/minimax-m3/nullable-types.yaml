title: A list of types gives the number that was written
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_range
        parameters: {type: object, properties: {high: {type: [integer, "null"]}}, required: [high]}
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="set_range">]<]minimax[>[<high>9]<]minimax[>[</high>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: set_range, arguments: {high: 9}}
  finish_reason: tool_calls
