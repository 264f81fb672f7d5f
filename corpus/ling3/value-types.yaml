title: Each JSON type keeps its type
dialect: ling3
level: parse
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/pull/26608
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
    <tool_call>log_reading
    <arg_key>count</arg_key>
    <arg_value>0</arg_value><arg_key>fresh</arg_key>
    <arg_value>false</arg_value><arg_key>label</arg_key>
    <arg_value>roof</arg_value><arg_key>level</arg_key>
    <arg_value>-2.5</arg_value><arg_key>owner</arg_key>
    <arg_value>null</arg_value><arg_key>tags</arg_key>
    <arg_value>["a", "b"]</arg_value>
    </tool_call>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
