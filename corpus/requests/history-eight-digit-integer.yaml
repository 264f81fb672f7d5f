title: A large integer in an earlier call is not written with an exponent
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "Has my parcel left?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: track_order, arguments: '{"order_number": 12345678}'}}
    - {role: tool, tool_call_id: call00001, content: It went out on Monday.}
  tools:
    - type: function
      function:
        name: track_order
        description: Follows a shipment.
        parameters: {type: object, properties: {order_number: {type: integer}}}
emission:
  text: Noted.
expect:
  content: Noted.
