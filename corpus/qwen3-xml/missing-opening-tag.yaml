title: A call that lacks its opening tag is recovered
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/ollama/ollama/issues/16686
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Checking the sky now.

    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
expect:
  content: Checking the sky now.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
