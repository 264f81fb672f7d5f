title: The server takes back its own call with a result, and answers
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
    Oslo
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant<|channel|>final<|message|>Expect sleet in Oslo.
    expect:
      reasoning: Think first.
      content: Expect sleet in Oslo.
      finish_reason: stop
