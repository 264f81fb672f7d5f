title: JSON inside a string parameter stays a string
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
    {"name": "save_note", "arguments": {"text": "{\"name\": \"other\", \"arguments\": {\"on\": [true]}}"}}
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: '{"name": "other", "arguments": {"on": [true]}}'}}
  finish_reason: tool_calls
