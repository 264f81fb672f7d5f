title: A value whose schema is a $ref to an object is an object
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
          properties: {to: {$ref: "#/$defs/point"}}
          required: [to]
          $defs: {point: {type: object, properties: {x: {type: integer}}}}
emission:
  text: '<tool_calls:opensource><tool_call:opensource>move_pin<arg_key:opensource>to</arg_key:opensource><arg_value:opensource>{"x": 1}</arg_value:opensource></tool_call:opensource></tool_calls:opensource>'
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
