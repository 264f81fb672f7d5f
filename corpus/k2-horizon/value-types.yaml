title: Each JSON type keeps its type
dialect: k2-horizon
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
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>log_reading
    <ifm|arg_key>count</ifm|arg_key>
    <ifm|arg_value>0</ifm|arg_value>
    <ifm|arg_key>fresh</ifm|arg_key>
    <ifm|arg_value>false</ifm|arg_value>
    <ifm|arg_key>label</ifm|arg_key>
    <ifm|arg_value>roof</ifm|arg_value>
    <ifm|arg_key>level</ifm|arg_key>
    <ifm|arg_value>-2.5</ifm|arg_value>
    <ifm|arg_key>owner</ifm|arg_key>
    <ifm|arg_value>null</ifm|arg_value>
    <ifm|arg_key>tags</ifm|arg_key>
    <ifm|arg_value>["a", "b"]</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
