title: Digits in a string parameter stay a string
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
    ]<]minimax[>[<invoke name="save_note">]<]minimax[>[<text>90210]<]minimax[>[</text>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "90210"}}
  finish_reason: tool_calls
