title: A newline after the opening tag belongs to the value
note: The template puts nothing between the tag and the value.
dialect: glm-4.7
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<tool_call>save_note<arg_key>text</arg_key><arg_value>\nsecond line</arg_value></tool_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\nsecond line"}}
  finish_reason: tool_calls
