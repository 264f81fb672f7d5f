title: Digits in a nullable string stay a string
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_area
        parameters:
          type: object
          properties: {code: {anyOf: [{type: string}, {type: "null"}]}}
          required: [code]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="find_area">]<]minimax[>[<code>4711]<]minimax[>[</code>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
