title: The word null in a string parameter stays a string
dialect: apertus
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '<|tools_prefix|>[{"save_note": {"text": "null"}}]<|tools_suffix|>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
