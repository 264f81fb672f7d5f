title: Inner tags that lack the prefix token are still read
note: One unprefixed tag made the parser give up the call.
dialect: minimax-m3
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/47001
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    <invoke name="get_weather">]<]minimax[>[<city>Oslo</city>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
