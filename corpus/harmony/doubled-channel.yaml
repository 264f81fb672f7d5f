title: A second channel marker is no part of the tool's name
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/35901
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|channel|>analysis<|message|>Fetch it.<|end|><|start|>assistant<|channel|>commentary to=functions.get_weather<|channel|>commentary<|message|>{"city":"Oslo"}
expect:
  - reasoning: Fetch it.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: Fetch it.
    content: <|channel|>commentary to=functions.get_weather<|channel|>commentary<|message|>{"city":"Oslo"}
    finish_reason: stop
    without_healing: true
  - reasoning: Fetch it.
    content: <|start|>assistant<|channel|>commentary to=functions.get_weather<|channel|>commentary<|message|>{"city":"Oslo"}
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - reasoning: Fetch it.
    content: '{"city":"Oslo"}'
    finish_reason: stop
    without_healing: true
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
