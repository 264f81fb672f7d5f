title: Each JSON type keeps its type
dialect: hunyuan-v4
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
  text: <tool_calls:opensource><tool_call:opensource>log_reading<arg_key:opensource>count</arg_key:opensource><arg_value:opensource>0</arg_value:opensource><arg_key:opensource>fresh</arg_key:opensource><arg_value:opensource>false</arg_value:opensource><arg_key:opensource>label</arg_key:opensource><arg_value:opensource>roof</arg_value:opensource><arg_key:opensource>level</arg_key:opensource><arg_value:opensource>-2.5</arg_value:opensource><arg_key:opensource>owner</arg_key:opensource><arg_value:opensource>null</arg_value:opensource><arg_key:opensource>tags</arg_key:opensource><arg_value:opensource>["a", "b"]</arg_value:opensource></tool_call:opensource></tool_calls:opensource>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
