title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: cohere
level: contract
origin: constructed
emission:
  text: &text |-
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}}
    ]<|END_ACTION|>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      [
          {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}}
      ]
    finish_reason: stop
