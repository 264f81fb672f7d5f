title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: cohere
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "wipe_disk", "parameters": {"drive": "C"}}
    ]<|END_ACTION|>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      [
          {"tool_call_id": "0", "tool_name": "wipe_disk", "parameters": {"drive": "C"}}
      ]
    finish_reason: stop
  - error: true
