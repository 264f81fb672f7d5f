title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: step3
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
    Think first.
    </think>
    <｜tool_calls_begin｜>
    <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="get_weather">
    <steptml:parameter name="city">Trond
  reasoning_open: true
  end: length
expect:
  - reasoning: Think first.
    content: |-
      <｜tool_calls_begin｜>
      <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="get_weather">
      <steptml:parameter name="city">Trond
    finish_reason: length
  - reasoning: Think first.
    tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - reasoning: Think first.
    finish_reason: length
  - reasoning: Think first.
    content: "\nfunction<steptml:invoke name=\"get_weather\">\n<steptml:parameter name=\"city\">Trond"
    finish_reason: length
