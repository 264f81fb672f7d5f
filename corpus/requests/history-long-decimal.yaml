title: A decimal in an earlier call keeps every digit
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "Where is this buoy?"}
    - role: assistant
      content: null
      tool_calls:
        - id: call00001
          type: function
          function: {name: find_buoy, arguments: '{"latitude": 59.913868, "longitude": 10.752245}'}
    - {role: tool, tool_call_id: call00001, content: It lies off the opera house.}
  tools:
    - type: function
      function:
        name: find_buoy
        description: Names the mark nearest to a position.
        parameters: {type: object, properties: {latitude: {type: number}, longitude: {type: number}}}
emission:
  text: Noted.
expect:
  content: Noted.
