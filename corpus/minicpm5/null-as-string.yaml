title: The word null in a string parameter stays a string
dialect: minicpm5
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <function name="save_note"><param name="text">null</param></function>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
