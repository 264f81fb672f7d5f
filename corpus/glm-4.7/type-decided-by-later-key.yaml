title: A value takes its type from the schema branch that a later argument selects
note: The type was fixed before the argument that chooses the branch had arrived.
dialect: glm-4.7
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/39136
request:
  tools:
    - type: function
      function:
        name: find_stop
        parameters:
          type: object
          oneOf:
            - {type: object, properties: {value: {type: integer}, by: {const: number}}, required: [value, by]}
            - type: object
              properties: {value: {type: string}, by: {const: postcode}}
              required: [value, by]
emission:
  text: <tool_call>find_stop<arg_key>value</arg_key><arg_value>5003</arg_value><arg_key>by</arg_key><arg_value>postcode</arg_value></tool_call>
expect:
  tool_calls:
    - {name: find_stop, arguments: {value: "5003", by: postcode}}
  finish_reason: tool_calls
