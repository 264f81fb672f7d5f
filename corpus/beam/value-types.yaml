title: Each JSON type keeps its type
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: log_reading
        parameters:
          type: object
          properties:
            count: {type: integer}
            fresh: {type: boolean}
            label: {type: string}
            level: {type: number}
            owner: {type: "null"}
            tags: {type: array, items: {type: string}}
          required: [count, fresh, label, level, owner, tags]
emission:
  text: |-
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=log_reading<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="count">
    0
    </rfl:parameter>
    <rfl:parameter name="fresh">
    false
    </rfl:parameter>
    <rfl:parameter name="label">
    roof
    </rfl:parameter>
    <rfl:parameter name="level">
    -2.5
    </rfl:parameter>
    <rfl:parameter name="owner">
    null
    </rfl:parameter>
    <rfl:parameter name="tags">
    ["a", "b"]
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
