title: A value that lacks its opening tag is not dropped from the call
note: The pair matched no pattern, and the call went out with empty arguments.
dialect: glm-4.7
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/49249
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <tool_call>get_weather<arg_key>city</arg_key>Oslo</arg_value></tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
