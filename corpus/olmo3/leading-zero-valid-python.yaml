title: Zeros that Python allows in front of a number do not cost the call
note: Both 00 and 02.5 are valid Python.
dialect: olmo3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_watering
        parameters: {type: object, properties: {minute: {type: integer}, litres: {type: number}}, required: [minute, litres]}
emission:
  text: <function_calls>set_watering(minute=00, litres=02.5)</function_calls>
expect:
  tool_calls:
    - name: set_watering
      arguments: {minute: 0, litres: 2.5}
  finish_reason: tool_calls
