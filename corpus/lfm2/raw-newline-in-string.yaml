title: A raw newline inside a quoted string is kept as a newline
note: The call was no valid Python, and was dropped in both modes.
dialect: lfm2
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/48171
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <|tool_call_start|>[save_note(text='Eggs
    Flour')]<|tool_call_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Eggs\nFlour"}}
  finish_reason: tool_calls
