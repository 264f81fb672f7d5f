title: A value keeps its leading spaces
dialect: laguna
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <tool_call>save_note<arg_key>text</arg_key><arg_value>  indented by two</arg_value></tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "  indented by two"}}
  finish_reason: tool_calls
