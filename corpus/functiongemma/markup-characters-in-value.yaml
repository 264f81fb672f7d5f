title: Angle brackets, ampersands and entities in a value are not decoded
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
  text: <start_function_call>call:save_note{text:<escape><b>a &amp; b</b> && c < d<escape>}<end_function_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "<b>a &amp; b</b> && c < d"}}
  finish_reason: tool_calls
