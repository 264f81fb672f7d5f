title: A value whose schema is an anyOf with an object is an object
dialect: muse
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
  text: |2-
     to=move_pin<|message|><atem:function_calls>
    <atem:invoke name="move_pin">
    <atem:parameter name="to">{"x": 1}</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: move_pin, arguments: {to: {x: 1}}}
  finish_reason: tool_calls
