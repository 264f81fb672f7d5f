title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: internlm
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
    <|action_start|><|plugin|>
    {"name": "wipe_disk", "parameters": {"drive": "C"}}<|action_end|>
expect:
  - content: *text
    finish_reason: stop
  - content: "\n{\"name\": \"wipe_disk\", \"parameters\": {\"drive\": \"C\"}}"
    finish_reason: stop
  - error: true
