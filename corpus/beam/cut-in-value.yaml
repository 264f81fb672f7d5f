title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: beam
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
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=get_weather<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="city">
    Trond
  end: length
expect:
  - reasoning: Think first.
    content: |-
      <|start|>assistant to=get_weather<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="city">
      Trond
    finish_reason: length
  - reasoning: Think first.
    tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - reasoning: Think first.
    finish_reason: length
  - reasoning: Think first.
    content: |-
      assistant to=get_weatheranalysis xml<rfl:parameter name="city">
      Trond
    finish_reason: length
  - reasoning: Think first.
    content: |2-
       to=get_weather<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="city">
      Trond
    finish_reason: length
  - reasoning: Think first.
    content: |2-
       to=get_weatheranalysis xml<rfl:parameter name="city">
      Trond
    finish_reason: length
  - reasoning: Think first.
    content: |-
      <rfl:parameter name="city">
      Trond
    finish_reason: length
