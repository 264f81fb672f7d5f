title: A call that leaves out its arguments has an empty object
dialect: hermes
level: recovery
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: &text |-
    <tool_call>
    {"name": "list_cities"}
    </tool_call>
expect:
  - tool_calls:
      - {name: list_cities, arguments: {}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
