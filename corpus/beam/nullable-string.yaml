title: Digits in a nullable string stay a string
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_area
        parameters:
          type: object
          properties: {code: {anyOf: [{type: string}, {type: "null"}]}}
          required: [code]
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=find_area<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="code">
    4711
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
