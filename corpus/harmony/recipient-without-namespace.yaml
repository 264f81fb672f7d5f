title: A recipient that is just the name of a declared tool is a call
note: Without the functions prefix the call was dropped in silence.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/42454
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '<|channel|>commentary to=get_weather <|constrain|>json<|message|>{"city": "Oslo"}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
