title: An integer beyond 2^53 keeps every digit
dialect: nemotron-v2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    Think first.
    </think>

    <TOOLCALL>[{"name": "get_order", "arguments": {"id": 9007199254740993}}]</TOOLCALL>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
