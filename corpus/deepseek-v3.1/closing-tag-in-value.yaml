title: A closing tag inside a string value is data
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
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>save_note<｜tool▁sep｜>{"text": "A block ends at <｜tool▁call▁end｜> and no sooner."}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block ends at <｜tool▁call▁end｜> and no sooner."}}
  finish_reason: tool_calls
