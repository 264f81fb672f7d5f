title: Values in JSON spelling keep their types too
dialect: minicpm5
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
  text: <function name="log_reading"><param name="count">0</param><param name="fresh">false</param><param name="label">roof</param><param name="level">-2.5</param><param name="owner">null</param><param name="tags">["a", "b"]</param></function>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
