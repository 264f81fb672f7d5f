title: An integer beyond 2^53 keeps every digit
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="get_order">]<]minimax[>[<id>9007199254740993]<]minimax[>[</id>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
