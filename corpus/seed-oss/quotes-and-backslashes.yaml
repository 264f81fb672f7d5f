title: Quotes and backslashes in a value arrive as the model meant them
dialect: seed-oss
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
    <seed:tool_call>
    <function=save_note>
    <parameter=text>Say "hi", then open C:\new\table.txt</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
