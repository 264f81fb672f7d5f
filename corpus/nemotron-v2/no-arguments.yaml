title: A call without arguments has an empty object
dialect: nemotron-v2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |-
    Think first.
    </think>

    <TOOLCALL>[{"name": "list_cities", "arguments": {}}]</TOOLCALL>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
