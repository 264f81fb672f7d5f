title: Reasoning, prose and a call each go to their own field
note: The server answered HTTP 500 when a sentence stood between the reasoning and the call.
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/issues/20260
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    This needs live data.
    </think>

    I will look that up.

    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
  reasoning_open: true
expect:
  reasoning: This needs live data.
  content: I will look that up.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
