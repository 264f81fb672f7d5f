title: Quotes and backslashes in a value arrive as the model meant them
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="save_note">]<]minimax[>[<text>Say "hi", then open C:\new\table.txt]<]minimax[>[</text>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
