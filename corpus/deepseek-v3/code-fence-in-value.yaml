title: A code fence inside a string does not close the arguments
dialect: deepseek-v3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>save_note
    ```json
    {"text": "Run this:\n```sh\ndate -u\n```\nThen stop."}
    ```<｜tool▁call▁end｜><｜tool▁calls▁end｜>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Run this:\n```sh\ndate -u\n```\nThen stop."}}
  finish_reason: tool_calls
