title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files-v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="mcp__Files-v2__read">]<]minimax[>[<path>a.txt]<]minimax[>[</path>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
