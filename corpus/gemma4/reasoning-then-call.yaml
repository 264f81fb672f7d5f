title: Reasoning and a call both survive the detokenizer
note: The markers are special tokens, which a server may strip before its parser sees them.
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/Blaizzy/mlx-vlm/issues/1351
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <|channel>thought
    Use the tool.
    <channel|><|tool_call>call:get_weather{city:<|"|>Lima<|"|>}<tool_call|>
expect:
  reasoning: Use the tool.
  tool_calls:
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
