title: A value keeps its leading space
dialect: qwen3-xml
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
    <tool_call>
    <function=save_note>
    <parameter=text>
     indented by one
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: " indented by one"}}
  finish_reason: tool_calls
