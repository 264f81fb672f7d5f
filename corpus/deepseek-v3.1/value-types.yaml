title: Each JSON type keeps its type
dialect: deepseek-v3.1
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
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>log_reading<｜tool▁sep｜>{"count": 0, "fresh": false, "label": "roof", "level": -2.5, "owner": null, "tags": ["a", "b"]}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
