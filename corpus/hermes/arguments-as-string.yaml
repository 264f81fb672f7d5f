title: Arguments written as an escaped JSON string are decoded once
dialect: hermes
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/35948
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": "{\"city\": \"Lima\"}"}
    </tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
