title: A closing tag inside a string value is data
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
    <parameter=text>A block ends at </seed:tool_call> and no sooner.</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block ends at </seed:tool_call> and no sooner."}}
  finish_reason: tool_calls
