title: A call that lacks the word call before a dotted name is recovered
note: The repair for the missing word knew only plain names.
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/Blaizzy/mlx-vlm/pull/1459
request:
  tools:
    - type: function
      function:
        name: weather.today
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|tool_call>weather.today{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  - tool_calls:
      - {name: weather.today, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
