title: An unbalanced brace inside a string is data
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/issues/1126
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <|tool_call>call:save_note{text:<|"|>The rule starts with h1 { and nothing else.<|"|>}<tool_call|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "The rule starts with h1 { and nothing else."}}
  finish_reason: tool_calls
