title: A value with no closing tag ends at the next parameter
note: The closing tag is one token that starts with a newline, so a model that has written the newline cannot use it.
dialect: beam
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: plan_trip
        parameters:
          type: object
          properties: {from: {type: string}, to: {type: string}}
          required: [from, to]
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=plan_trip<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="from">
    Oslo
    <rfl:parameter name="to">
    Lima
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: plan_trip, arguments: {from: Oslo, to: Lima}}
  finish_reason: tool_calls
