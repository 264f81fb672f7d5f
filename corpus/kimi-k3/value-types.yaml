title: Each JSON type keeps its type
dialect: kimi-k3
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
  text: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="log_reading" index="1"<|sep|><|open|>argument key="count" type="number"<|sep|>0<|close|>argument<|sep|><|open|>argument key="fresh" type="boolean"<|sep|>false<|close|>argument<|sep|><|open|>argument key="label" type="string"<|sep|>roof<|close|>argument<|sep|><|open|>argument key="level" type="number"<|sep|>-2.5<|close|>argument<|sep|><|open|>argument key="owner" type="null"<|sep|>null<|close|>argument<|sep|><|open|>argument key="tags" type="array"<|sep|>["a", "b"]<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
