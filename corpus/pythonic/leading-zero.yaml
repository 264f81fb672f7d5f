title: A whole number with a leading zero is that number
note: Python refuses the spelling, but it has one reading as a decimal.
dialect: pythonic
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_watering
        parameters: {type: object, properties: {hour: {type: integer}, minute: {type: integer}}, required: [hour, minute]}
emission:
  text: '[set_watering(hour=06, minute=30)]'
expect:
  tool_calls:
    - name: set_watering
      arguments: {hour: 6, minute: 30}
  finish_reason: tool_calls
