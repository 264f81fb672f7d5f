title: A closing tag inside a string value is data
dialect: nemotron-v2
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
    Think first.
    </think>

    <TOOLCALL>[{"name": "save_note", "arguments": {"text": "A block ends at </TOOLCALL> and no sooner."}}]</TOOLCALL>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: A block ends at </TOOLCALL> and no sooner.}}
  finish_reason: tool_calls
