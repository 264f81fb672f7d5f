title: With parallel_tool_calls false, only the first of two calls is a call
dialect: functiongemma
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  text: <start_function_call>call:get_weather{city:<escape>Oslo<escape>}<end_function_call><start_function_call>call:get_weather{city:<escape>Lima<escape>}<end_function_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: <start_function_call>call:get_weather{city:<escape>Lima<escape>}<end_function_call>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
