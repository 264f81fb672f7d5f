title: A call without arguments has an empty object
dialect: internlm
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
    <|action_start|><|plugin|>
    {"name": "list_cities", "parameters": {}}<|action_end|>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
