title: A closing tag inside a string value is data
dialect: longcat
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
    <longcat_tool_call>save_note
    <longcat_arg_key>text</longcat_arg_key>
    <longcat_arg_value>A block ends at </longcat_tool_call> and no sooner.</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: A block ends at </longcat_tool_call> and no sooner.}}
  finish_reason: tool_calls
