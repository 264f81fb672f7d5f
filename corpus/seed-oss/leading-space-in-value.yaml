title: A value keeps its leading spaces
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
    <parameter=text>  indented by two</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "  indented by two"}}
  finish_reason: tool_calls
