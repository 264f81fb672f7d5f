title: Commentary with no recipient is a preamble for the user
note: The reported server hid the preamble in the reasoning, and dropped it from streams.
dialect: harmony
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/32114
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|channel|>analysis<|message|>Announce it, then call.<|end|><|start|>assistant<|channel|>commentary<|message|>I will check Lima first.<|end|><|start|>assistant<|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>{"city":"Lima"}
expect:
  - reasoning: Announce it, then call.
    content: I will check Lima first.
    tool_calls:
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
  - reasoning: |-
      Announce it, then call.
      I will check Lima first.
    tool_calls:
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
    warning: The preamble is meant for the user, but it came as reasoning.
