title: Prose on both sides of a call survives in order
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
  text: |-
    Checking. <start_function_call>call:get_weather{city:<escape>Oslo<escape>}<end_function_call>
    One moment.
expect:
  content: |-
    Checking.
    One moment.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
