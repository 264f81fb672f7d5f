title: The word null in a string parameter stays a string
dialect: deepseek-v3.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>save_note<｜tool▁sep｜>{"text": "null"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
