title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: minimax-m2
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

    <minimax:tool_call>
    <invoke name="get_weather">
    <parameter name="city">Trond
  end: length
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: |-
      <minimax:tool_call>
      <invoke name="get_weather">
      <parameter name="city">Trond
    finish_reason: length
  - reasoning: Think first.
    tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - reasoning: Think first.
    finish_reason: length
  - reasoning: Think first.
    content: |-

      <invoke name="get_weather">
      <parameter name="city">Trond
    finish_reason: length
