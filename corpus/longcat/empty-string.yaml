title: An empty string is a value
dialect: longcat
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <longcat_tool_call>save_note
    <longcat_arg_key>text</longcat_arg_key>
    <longcat_arg_value></longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: ""}}
  finish_reason: tool_calls
