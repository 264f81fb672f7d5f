title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: k2-horizon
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
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>get_weather
    <ifm|arg_key>city</ifm|arg_key>
    <ifm|arg_value>Trond
  reasoning_open: true
  end: length
expect:
  - reasoning: Think first.
    content: |-
      <ifm|tool_calls>
      <ifm|tool_call>get_weather
      <ifm|arg_key>city</ifm|arg_key>
      <ifm|arg_value>Trond
    finish_reason: length
  - reasoning: Think first.
    tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - reasoning: Think first.
    finish_reason: length
  - reasoning: Think first.
    content: "\nget_weather\ncity\nTrond"
    finish_reason: length
