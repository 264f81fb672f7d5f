title: A closing think tag quoted in the reasoning does not hide the call after it
note: The quoted tag ended the reasoning, and the leftover backtick made the real call look like code.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/gty111/gLLM/pull/286
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    The log shows `</think>` twice. I need live data.
    </think>

    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
  reasoning_open: true
expect:
  - reasoning: The log shows `</think>` twice. I need live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: The log shows `
    content: |-
      ` twice. I need live data.
      </think>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: The log shows `
    content: "` twice. I need live data."
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
