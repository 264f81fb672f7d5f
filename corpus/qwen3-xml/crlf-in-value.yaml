title: A carriage return inside a value is kept
note: An XML reader turns CR LF into LF, and an edit of a Windows file then matches nothing.
dialect: qwen3-xml
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<tool_call>\n<function=save_note>\n<parameter=text>\none\r\ntwo\n</parameter>\n</function>\n</tool_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "one\r\ntwo"}}
  finish_reason: tool_calls
