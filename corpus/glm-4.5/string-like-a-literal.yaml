title: A string value that looks like a quoted literal is not evaluated
note: Such values went through a Python evaluator, which interprets backslashes.
dialect: glm-4.5
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/28370
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <tool_call>save_note
    <arg_key>text</arg_key>
    <arg_value>"\w+\.\bak"</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: '"\w+\.\bak"'}}
  finish_reason: tool_calls
