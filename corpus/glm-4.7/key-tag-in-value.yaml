title: A key tag inside a value is data
note: Only the closing tag of a value ends it.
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
  text: "<tool_call>save_note<arg_key>text</arg_key><arg_value>Each name follows <arg_key> directly.</arg_value></tool_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Each name follows <arg_key> directly."}}
  finish_reason: tool_calls
