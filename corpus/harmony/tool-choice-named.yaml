title: The name that tool_choice gives is matched without the functions prefix
dialect: harmony
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  tool_choice: {type: function, function: {name: get_time}}
emission:
  text: <|channel|>commentary to=functions.get_time <|constrain|>json<|message|>{"zone":"UTC"}
expect:
  tool_calls:
    - {name: get_time, arguments: {zone: UTC}}
  finish_reason: tool_calls
