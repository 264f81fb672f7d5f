title: The word null in a string parameter stays a string
dialect: inkling
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: save_note<|content_invoke_tool_json|>{"name":"save_note","args":{"text":"null"}}<|end_message|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
