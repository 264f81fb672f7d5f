title: A whole number with a leading zero is that number
note: JSON refuses the spelling, but it has one reading as a decimal.
dialect: hermes
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_watering
        parameters: {type: object, properties: {hour: {type: integer}, minute: {type: integer}}, required: [hour, minute]}
emission:
  text: |-
    <tool_call>
    {"name": "set_watering", "arguments": {"hour": 06, "minute": 30}}
    </tool_call>
expect:
  - tool_calls:
      - name: set_watering
        arguments: {hour: 6, minute: 30}
    finish_reason: tool_calls
  - content: |-
      <tool_call>
      {"name": "set_watering", "arguments": {"hour": 06, "minute": 30}}
      </tool_call>
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - tool_calls:
      - name: set_watering
        arguments: '{"hour": 06, "minute": 30}'
    finish_reason: tool_calls
    without_healing: true
