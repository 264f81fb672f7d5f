title: Each JSON type keeps its type
dialect: step3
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
    Think first.
    </think>
    <｜tool_calls_begin｜>
    <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="log_reading">
    <steptml:parameter name="count">0</steptml:parameter>
    <steptml:parameter name="fresh">false</steptml:parameter>
    <steptml:parameter name="label">roof</steptml:parameter>
    <steptml:parameter name="level">-2.5</steptml:parameter>
    <steptml:parameter name="owner">null</steptml:parameter>
    <steptml:parameter name="tags">["a", "b"]</steptml:parameter>
    </steptml:invoke><｜tool_call_end｜>
    <｜tool_calls_end｜>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
