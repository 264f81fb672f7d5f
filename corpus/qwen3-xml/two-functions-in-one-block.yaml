title: Two functions in one block are two calls
note: Both were streamed into one call, whose arguments were no JSON.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/43713
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: &text |-
    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    <function=get_weather>
    <parameter=city>
    Lima
    </parameter>
    </function>
    </tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
