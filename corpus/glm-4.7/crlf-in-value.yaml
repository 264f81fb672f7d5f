title: A carriage return inside a value is kept
note: An XML reader turns CR LF into LF, and an edit of a Windows file then matches nothing.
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
  text: "<tool_call>save_note<arg_key>text</arg_key><arg_value>one\r\ntwo</arg_value></tool_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "one\r\ntwo"}}
  finish_reason: tool_calls
