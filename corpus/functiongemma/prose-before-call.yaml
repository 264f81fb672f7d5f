title: Prose before a call is content
dialect: functiongemma
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: I will look that up.<start_function_call>call:get_weather{city:<escape>Oslo<escape>}<end_function_call>
expect:
  content: I will look that up.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
