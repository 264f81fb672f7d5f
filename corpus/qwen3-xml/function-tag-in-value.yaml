title: The function's closing tag inside a value is data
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
    It ends with </function> as usual.
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "It ends with </function> as usual."}}
  finish_reason: tool_calls
