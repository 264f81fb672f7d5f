title: Forty equal tokens in a value are no runaway generation
dialect: mimo
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  chunks: [
    "<tool_call>", "<function=save_note><parameter=text>Mask ", "0", "0", "0", "0", "0", "0", "0", "0", "0",
    "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0",
    "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "</parameter></function>", "</tool_call>",
  ]
expect:
  tool_calls:
    - {name: save_note, arguments: {text: Mask 0000000000000000000000000000000000000000}}
  finish_reason: tool_calls
