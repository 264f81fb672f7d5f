title: A call to a tool that was not declared stays text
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
emission:
  text: &text |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="wipe_disk">]<]minimax[>[<drive>C]<]minimax[>[</drive>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      <tool_call>
      <invoke name="wipe_disk"><drive>C</drive></invoke>
      </tool_call>
    finish_reason: stop
  - error: true
