title: A repeated opening key tag is no part of the key
note: The pattern ran over the stray tag and kept it in the key.
dialect: laguna
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/56093
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <tool_call>get_weather<arg_key><arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
