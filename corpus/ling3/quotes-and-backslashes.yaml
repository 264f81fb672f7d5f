title: Quotes and backslashes in a value arrive as the model meant them
dialect: ling3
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
    <tool_call>save_note
    <arg_key>text</arg_key>
    <arg_value>Say "hi", then open C:\new\table.txt</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
