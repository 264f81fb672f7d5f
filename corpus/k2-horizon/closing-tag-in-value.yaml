title: A closing tag inside a string value is data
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
    <ifm|arg_value>A block ends at </ifm|tool_call> and no sooner.</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: A block ends at </ifm|tool_call> and no sooner.}}
  finish_reason: tool_calls
