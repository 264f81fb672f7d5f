title: Quotes and backslashes in a value arrive as the model meant them
dialect: hunyuan-v3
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
    <tool_calls:opensource>
    <tool_call:opensource>save_note<tool_sep:opensource>
    <arg_key:opensource>text</arg_key:opensource>
    <arg_value:opensource>Say "hi", then open C:\new\table.txt</arg_value:opensource>
    </tool_call:opensource>
    </tool_calls:opensource>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
