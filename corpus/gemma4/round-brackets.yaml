title: Arguments in round brackets do not become part of the name
note: The parser waited for a brace and took the rest of the turn as the name.
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/53657
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|tool_call>call:get_weather(city:<|"|>Oslo<|"|>)<tool_call|>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
