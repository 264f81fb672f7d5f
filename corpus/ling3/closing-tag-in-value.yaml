title: A closing tag inside a string value is data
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
    <arg_value>A block ends at </tool_call> and no sooner.</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: A block ends at </tool_call> and no sooner.}}
  finish_reason: tool_calls
