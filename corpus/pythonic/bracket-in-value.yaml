title: What would end a call or start an argument is data inside a string
dialect: pythonic
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '[save_note(text="Close it with )], or add x=1 (")]'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Close it with )], or add x=1 ("}}
  finish_reason: tool_calls
