title: Each JSON type keeps its type
dialect: longcat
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
    <longcat_tool_call>log_reading
    <longcat_arg_key>count</longcat_arg_key>
    <longcat_arg_value>0</longcat_arg_value>
    <longcat_arg_key>fresh</longcat_arg_key>
    <longcat_arg_value>false</longcat_arg_value>
    <longcat_arg_key>label</longcat_arg_key>
    <longcat_arg_value>roof</longcat_arg_value>
    <longcat_arg_key>level</longcat_arg_key>
    <longcat_arg_value>-2.5</longcat_arg_value>
    <longcat_arg_key>owner</longcat_arg_key>
    <longcat_arg_value>null</longcat_arg_value>
    <longcat_arg_key>tags</longcat_arg_key>
    <longcat_arg_value>["a", "b"]</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
