title: A call to a tool that was not declared stays text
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
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=wipe_disk<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="drive">
    C
    </rfl:parameter>
expect:
  - reasoning: Think first.
    content: |-
      <|start|>assistant to=wipe_disk<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="drive">
      C
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |-
      assistant to=wipe_diskanalysis xml<rfl:parameter name="drive">
      C
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |2-
       to=wipe_disk<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="drive">
      C
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |2-
       to=wipe_diskanalysis xml<rfl:parameter name="drive">
      C
      </rfl:parameter>
    finish_reason: stop
  - reasoning: Think first.
    content: |-
      <rfl:parameter name="drive">
      C
      </rfl:parameter>
    finish_reason: stop
  - error: true
