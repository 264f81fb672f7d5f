title: A block that holds no call stays text, as do the words after it
dialect: gemma4
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|tool_call>oops<tool_call|> one two three four five
expect:
  content: *text
  finish_reason: stop
