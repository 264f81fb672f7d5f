title: A closing tag inside a string value is data
dialect: olmo3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <function_calls>save_note(text="A block ends at </function_calls> and no sooner.")</function_calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block ends at </function_calls> and no sooner."}}
  finish_reason: tool_calls
