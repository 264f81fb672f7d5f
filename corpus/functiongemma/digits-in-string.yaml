title: Digits in a string parameter stay a string
dialect: functiongemma
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <start_function_call>call:save_note{text:<escape>90210<escape>}<end_function_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "90210"}}
  finish_reason: tool_calls
