title: A closing tag inside a string value is data
dialect: cohere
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
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "save_note", "parameters": {"text": "A block ends at <|END_ACTION|> and no sooner."}}
    ]<|END_ACTION|>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "A block ends at <|END_ACTION|> and no sooner."}}
  finish_reason: tool_calls
