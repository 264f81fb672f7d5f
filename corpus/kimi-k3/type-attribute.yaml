title: Where the schema allows both, the attribute tells a string from a number
dialect: kimi-k3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_room
        parameters:
          type: object
          properties: {floor: {type: [string, integer]}, room: {type: [string, integer]}}
          required: [floor, room]
emission:
  text: <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="find_room" index="1"<|sep|><|open|>argument key="floor" type="number"<|sep|>12<|close|>argument<|sep|><|open|>argument key="room" type="string"<|sep|>12<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  tool_calls:
    - {name: find_room, arguments: {floor: 12, room: "12"}}
  finish_reason: tool_calls
