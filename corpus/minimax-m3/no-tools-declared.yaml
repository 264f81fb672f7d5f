title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: minimax-m3
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Oslo]<]minimax[>[</city>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      Let me check.<tool_call>
      <invoke name="get_weather"><city>Oslo</city></invoke>
      </tool_call>
    finish_reason: stop
