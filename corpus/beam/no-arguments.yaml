title: A call without arguments has an empty object
dialect: beam
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=list_cities<|channel|>analysis <|constrain|>xml<|message|>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
