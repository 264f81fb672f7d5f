title: An empty string is a value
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
  text: <start_function_call>call:save_note{text:<escape><escape>}<end_function_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: ""}}
  finish_reason: tool_calls
