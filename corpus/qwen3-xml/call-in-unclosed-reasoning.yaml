title: A call that ends a think block which never closes is a call
note: The turn ends normally on the call, so it is no draft. Left in the reasoning, it never runs.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/35687
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    I need live data for this.

    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
  reasoning_open: true
expect:
  reasoning: I need live data for this.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
