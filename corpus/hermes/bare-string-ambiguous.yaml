title: A bare string that could fill either of two parameters fills neither
note: The model wrote bad arguments, so passing them on as they are is no fault of the server.
dialect: hermes
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_route
        parameters:
          type: object
          properties: {start: {type: string}, end: {type: string}}
          required: [start, end]
emission:
  text: &text |-
    <tool_call>
    {"name": "find_route", "arguments": "Oslo"}
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: find_route, arguments: '"Oslo"'}
    finish_reason: tool_calls
