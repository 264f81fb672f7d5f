title: Prose on both sides of a call survives in order
dialect: olmo3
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
    Checking.
    <function_calls>get_weather(city="Oslo")</function_calls>
    One moment.
expect:
  content: |-
    Checking.
    One moment.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
