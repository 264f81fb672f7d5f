title: Each JSON type keeps its type
dialect: minimax-m2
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

    <minimax:tool_call>
    <invoke name="log_reading">
    <parameter name="count">0</parameter>
    <parameter name="fresh">false</parameter>
    <parameter name="label">roof</parameter>
    <parameter name="level">-2.5</parameter>
    <parameter name="owner">null</parameter>
    <parameter name="tags">["a", "b"]</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
