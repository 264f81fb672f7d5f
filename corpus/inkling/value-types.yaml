title: Each JSON type keeps its type
dialect: inkling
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
  text: log_reading<|content_invoke_tool_json|>{"name":"log_reading","args":{"count":0,"fresh":false,"label":"roof","level":-2.5,"owner":null,"tags":["a","b"]}}<|end_message|>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
