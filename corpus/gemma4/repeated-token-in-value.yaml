title: Forty equal tokens in a value are no runaway generation
dialect: gemma4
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
    "<|tool_call>", "call:save_note{text:", '<|"|>', "Mask ", "0", "0", "0", "0", "0", "0", "0", "0", "0",
    "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", "0",
    "0", "0", "0", "0", "0", "0", "0", "0", "0", "0", '<|"|>', "}", "<tool_call|>",
  ]
expect:
  tool_calls:
    - {name: save_note, arguments: {text: Mask 0000000000000000000000000000000000000000}}
  finish_reason: tool_calls
