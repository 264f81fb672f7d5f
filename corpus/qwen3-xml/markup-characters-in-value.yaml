title: Angle brackets, ampersands and entities in a value are not decoded
dialect: qwen3-xml
level: parse
origin: constructed
source: https://github.com/smg-project/smg/pull/1899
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
    <b>a &amp; b</b> && c < d
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "<b>a &amp; b</b> && c < d"}}
  finish_reason: tool_calls
