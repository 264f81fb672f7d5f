title: A value keeps its indentation and its final newline
dialect: glm-4.7
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/20543
request:
  tools:
    - type: function
      function:
        name: replace_text
        parameters: {type: object, properties: {old: {type: string}}, required: [old]}
emission:
  text: |-
    <tool_call>replace_text<arg_key>old</arg_key><arg_value>  - milk
    </arg_value></tool_call>
expect:
  tool_calls:
    - {name: replace_text, arguments: {old: "  - milk\n"}}
  finish_reason: tool_calls
