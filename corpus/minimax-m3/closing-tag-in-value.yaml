title: A closing tag with no token before it is data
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
    ]<]minimax[>[<invoke name="save_note">]<]minimax[>[<text>It ends at </text></invoke></tool_call> and no sooner.]<]minimax[>[</text>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "It ends at </text></invoke></tool_call> and no sooner."}}
  finish_reason: tool_calls
