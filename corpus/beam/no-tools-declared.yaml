title: With no tools declared, markup gives no call and is not lost
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: beam
level: parse
origin: constructed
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
