title: A value keeps characters of every width
dialect: k2-horizon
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
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>save_note
    <ifm|arg_key>text</ifm|arg_key>
    <ifm|arg_value>Tromsø, 東京, القاهرة, 🦀 and 𠮷</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: "Tromsø, 東京, القاهرة, 🦀 and 𠮷"}}
  finish_reason: tool_calls
