title: Escaped characters and surrogate pairs are decoded once
dialect: hermes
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
    <tool_call>
    {"name": "save_note", "arguments": {"text": "Troms\u00f8 \ud83e\udd80"}}
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: Tromsø 🦀}}
  finish_reason: tool_calls
