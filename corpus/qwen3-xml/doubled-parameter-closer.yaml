title: A closing parameter tag too many does not fail the turn
note: A strict XML reader met the tag where the function should close, and the reply was an error.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/ollama/ollama/issues/16810
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </parameter>
    </function>
    </tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: "Oslo\n</parameter>"}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
