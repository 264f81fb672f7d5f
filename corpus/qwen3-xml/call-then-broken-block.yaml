title: A broken block does not undo the good call before it
note: One bad block made the whole turn text, and the valid call was lost.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/Neroued/ninfer/issues/158
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
    <tool_call>
    <function get_weather
    </tool_call>
expect:
  - content: |-
      <tool_call>
      <function get_weather
      </tool_call>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
