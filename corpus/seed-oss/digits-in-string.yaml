title: Digits in a string parameter stay a string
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
    <parameter=text>90210</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "90210"}}
  finish_reason: tool_calls
