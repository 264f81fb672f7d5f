title: Naming an undeclared tool in tool_choice does not make it callable
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: {type: function, function: {name: wipe_disk}}
emission:
  text: &text |-
    <tool_call>
    {"name": "wipe_disk", "arguments": {"drive": "C"}}
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - error: true
