title: A value whose schema is an anyOf with an object is an object
dialect: minicpm5
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: move_pin
        parameters:
          type: object
          properties: {to: {anyOf: [{type: object, properties: {x: {type: integer}}}, {type: "null"}]}}
          required: [to]
emission:
  text: "<function name=\"move_pin\"><param name=\"to\">{'x': 1}</param></function>"
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
