title: A value whose schema is an anyOf with an object is an object
dialect: hunyuan-v4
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
  text: '<tool_calls:opensource><tool_call:opensource>move_pin<arg_key:opensource>to</arg_key:opensource><arg_value:opensource>{"x": 1}</arg_value:opensource></tool_call:opensource></tool_calls:opensource>'
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
