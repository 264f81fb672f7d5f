title: Objects and arrays keep their nesting
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: plan_trip
        parameters:
          type: object
          properties: {legs: {type: array, items: {type: object}}, options: {type: object}}
          required: [legs, options]
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=plan_trip<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="legs">
    [{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]
    </rfl:parameter>
    <rfl:parameter name="options">
    {"seat": {"row": 7}, "tags": {}}
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
