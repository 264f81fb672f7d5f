title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: kimi-k3
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="get_weather" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Trond
  end: length
expect:
  - content: <|open|>tools<|sep|><|open|>call tool="get_weather" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Trond
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - content: null
    finish_reason: length
  - content: *text
    finish_reason: length
  - content: toolscall tool="get_weather" index="1"argument key="city" type="string"Trond
    finish_reason: length
  - content: responsetoolscall tool="get_weather" index="1"argument key="city" type="string"Trond
    finish_reason: length
