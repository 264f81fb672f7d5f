title: A bare string that could fill either of two parameters stays text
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
  content: *text
  finish_reason: stop
