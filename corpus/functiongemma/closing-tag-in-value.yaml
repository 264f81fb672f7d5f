title: A closing tag inside a string value is data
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
  text: <start_function_call>call:save_note{text:<escape>A block ends at <end_function_call> and no sooner.<escape>}<end_function_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block ends at <end_function_call> and no sooner."}}
  finish_reason: tool_calls
