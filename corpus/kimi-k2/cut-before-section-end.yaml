title: A token limit just before the end of the section keeps the finished calls
note: Every call in a section was discarded when its end marker never came.
dialect: kimi-k2
level: parse
origin: reconstructed
source: https://github.com/ai-dynamo/dynamo/pull/8208
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: &text '<|tool_calls_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_call_begin|>functions.get_weather:1<|tool_call_argument_begin|>{"city": "Lima"}<|tool_call_end|>'
  end: length
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: length
  - content: *text
    finish_reason: length
    warning: Both calls were whole, but they came as text.
