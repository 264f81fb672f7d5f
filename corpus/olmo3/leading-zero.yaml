title: A whole number with a leading zero is that number
note: Python refuses the spelling, but it has one reading as a decimal.
dialect: olmo3
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_watering
        parameters: {type: object, properties: {hour: {type: integer}, minute: {type: integer}}, required: [hour, minute]}
emission:
  text: <function_calls>set_watering(hour=06, minute=30)</function_calls>
expect:
  - tool_calls:
      - name: set_watering
        arguments: {hour: 6, minute: 30}
    finish_reason: tool_calls
  - content: set_watering(hour=06, minute=30)
    finish_reason: stop
    without_healing: true
