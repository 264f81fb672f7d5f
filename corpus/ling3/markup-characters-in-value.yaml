title: Angle brackets, ampersands and entities in a value are not decoded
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
    <arg_value><b>a &amp; b</b> && c < d</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: <b>a &amp; b</b> && c < d}}
  finish_reason: tool_calls
