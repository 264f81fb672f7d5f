title: A call that ends a think block which never closes is a call
note: The turn ends normally on the call, so it is no draft. Left in the reasoning, it never runs.
dialect: mimo
level: recovery
origin: reconstructed
source: https://github.com/XiaomiMiMo/MiMo-V2-Flash/issues/23
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <think>The forecast tool can answer this.<tool_call>
    <function=get_weather>
    <parameter=city>Lima</parameter>
    </function>
    </tool_call>
expect:
  reasoning: The forecast tool can answer this.
  tool_calls:
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
