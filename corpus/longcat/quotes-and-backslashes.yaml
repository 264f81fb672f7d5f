title: Quotes and backslashes in a value arrive as the model meant them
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
    <longcat_arg_value>Say "hi", then open C:\new\table.txt</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
