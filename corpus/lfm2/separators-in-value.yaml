title: A comma inside a single-quoted string is data
dialect: lfm2
level: parse
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/issues/1785
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <|tool_call_start|>[save_note(text='Buy eggs, flour and jam')]<|tool_call_end|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Buy eggs, flour and jam"}}
  finish_reason: tool_calls
