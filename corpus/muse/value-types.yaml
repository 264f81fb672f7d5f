title: Each JSON type keeps its type
dialect: muse
level: parse
origin: reconstructed
source: https://github.com/NousResearch/hermes-agent/pull/83824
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
  text: |2-
     to=log_reading<|message|><atem:function_calls>
    <atem:invoke name="log_reading">
    <atem:parameter name="count">0</atem:parameter>
    <atem:parameter name="fresh">false</atem:parameter>
    <atem:parameter name="label">roof</atem:parameter>
    <atem:parameter name="level">-2.5</atem:parameter>
    <atem:parameter name="owner">null</atem:parameter>
    <atem:parameter name="tags">["a", "b"]</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
