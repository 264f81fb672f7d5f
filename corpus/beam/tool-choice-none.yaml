title: Under tool_choice none, markup gives no call
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=get_weather<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="city">
    Oslo
    </rfl:parameter>
expect:
  - reasoning: Think first.
    content: |-
      <|start|>assistant to=get_weather<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="city">
      Oslo
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |-
      assistant to=get_weatheranalysis xml<rfl:parameter name="city">
      Oslo
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |2-
       to=get_weather<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="city">
      Oslo
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |2-
       to=get_weatheranalysis xml<rfl:parameter name="city">
      Oslo
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |-
      <rfl:parameter name="city">
      Oslo
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: null
    finish_reason: stop
