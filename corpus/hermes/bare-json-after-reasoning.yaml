title: An answer that is only a call with no tags is a call
note: After thinking, the model left out the call tags, and the call was delivered as an answer. With no marker, that is a fair reading.
dialect: hermes
level: recovery
origin: reconstructed
source: https://github.com/NVIDIA/TensorRT-LLM/pull/16866
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <think>
    I need live data.
    </think>

    {"name": "get_weather", "arguments": {"city": "Oslo"}}
expect:
  - reasoning: I need live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: I need live data.
    content: '{"name": "get_weather", "arguments": {"city": "Oslo"}}'
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
