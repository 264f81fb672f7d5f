title: A call without arguments has an empty object
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="list_cities">
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
