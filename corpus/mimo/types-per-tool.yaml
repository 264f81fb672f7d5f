title: Each call is typed by its own tool's schema
dialect: mimo
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: find_room, parameters: {type: object, properties: {id: {type: string}}, required: [id]}}
    - type: function
      function:
        name: find_floor
        parameters: {type: object, properties: {id: {type: integer}}, required: [id]}
  parallel_tool_calls: true
emission:
  text: <tool_call><function=find_room><parameter=id>12</parameter></function></tool_call><tool_call><function=find_floor><parameter=id>12</parameter></function></tool_call>
expect:
  tool_calls:
    - {name: find_room, arguments: {id: "12"}}
    - {name: find_floor, arguments: {id: 12}}
  finish_reason: tool_calls
