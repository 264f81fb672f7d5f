title: Where the schema allows both, the attribute tells a string from a number
dialect: deepseek-v4.1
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
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="find_room">
    <｜DSML｜ parameter name="floor" string="false">12</｜DSML｜ parameter>
    <｜DSML｜ parameter name="room" string="true">12</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: find_room, arguments: {floor: 12, room: "12"}}
  finish_reason: tool_calls
