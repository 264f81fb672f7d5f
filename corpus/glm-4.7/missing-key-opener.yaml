title: A key that runs on from the name is told apart by the declared tools
note: With the opening key tag left out, the run-together text was sent as the name.
dialect: glm-4.7
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/47190
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <tool_call>get_weathercity</arg_key><arg_value>Oslo</arg_value></tool_call>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
