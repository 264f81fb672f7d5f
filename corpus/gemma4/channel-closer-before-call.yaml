title: A second channel closer between prose and a call is no part of the prose
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/pull/21760
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: |-
    <|channel>thought
    <channel|>I will look it up.<channel|><|tool_call>call:find_seed{plant:<|"|>borage<|"|>}<tool_call|>
expect:
  content: I will look it up.
  tool_calls:
    - name: find_seed
      arguments: {plant: borage}
  finish_reason: tool_calls
