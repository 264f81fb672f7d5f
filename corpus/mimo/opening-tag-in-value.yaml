title: An opening tag inside a string value starts no call
dialect: mimo
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <tool_call><function=save_note><parameter=text>A block starts at <tool_call> and no sooner.</parameter></function></tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block starts at <tool_call> and no sooner."}}
  finish_reason: tool_calls
