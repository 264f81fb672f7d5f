title: A call after reasoning that closes without having opened is a call
note: With thinking off the model still reasoned and closed the block, and the whole turn fell back to content.
dialect: cohere
level: recovery
origin: reconstructed
source: https://github.com/ikawrakow/ik_llama.cpp/pull/2012
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    I need live data.<|END_THINKING|><|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}}
    ]<|END_ACTION|>
expect:
  - content: I need live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: I need live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: I need live data.<|END_THINKING|>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
    without_healing: true
