title: A call that a stop sequence cuts off is not reported as a finished call
dialect: hermes
level: recovery
origin: constructed
request:
  stop: [HALT]
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <tool_call>
    {"name": "save_note", "arguments": {"text": "Shout HALT twice"}}
    </tool_call>
expect:
  - content: |-
      <tool_call>
      {"name": "save_note", "arguments": {"text": "Shout
    finish_reason: stop
  - finish_reason: stop
  - tool_calls:
      - {name: save_note, arguments: {text: "Shout "}, partial: true}
    finish_reason: stop
