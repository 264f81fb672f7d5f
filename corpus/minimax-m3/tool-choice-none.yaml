title: Under tool_choice none, markup gives no call
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: minimax-m3
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
emission:
  text: &text |-
    Let me check.]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Oslo]<]minimax[>[</city>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - content: |-
      Let me check.<tool_call>
      <invoke name="get_weather"><city>Oslo</city></invoke>
      </tool_call>
    finish_reason: stop
