title: An escaped quote that is cut after its backslash is one quote
dialect: lfm2
level: parse
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/issues/26658
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  chunks: [
    "<|tool_call_start|>", "[save_note(text='", "Label it ", "\\", "'", "fragile", "\\", "'", " please",
    "')]", "<|tool_call_end|>",
  ]
expect:
  tool_calls:
    - {name: save_note, arguments: {text: Label it 'fragile' please}}
  finish_reason: tool_calls
