title: A string of digits with an underscore keeps the underscore
note: The value was read as a Python number and written back without it.
dialect: glm-4.5
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/30644
request:
  tools:
    - type: function
      function:
        name: track_parcel
        parameters: {type: object, properties: {code: {type: string}}, required: [code]}
emission:
  text: |-
    <tool_call>track_parcel
    <arg_key>code</arg_key>
    <arg_value>48_201</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: track_parcel, arguments: {code: "48_201"}}
  finish_reason: tool_calls
