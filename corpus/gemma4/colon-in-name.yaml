title: A declared name with a colon is read whole
note: The name ended at its colon, and the call was dropped in silence. The API does not promise colons in names.
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/Blaizzy/mlx-vlm/issues/1365
request:
  tools:
    - type: function
      function:
        name: "weather:today"
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|tool_call>call:weather:today{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  - tool_calls:
      - {name: "weather:today", arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
