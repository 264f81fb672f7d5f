title: A call without arguments has an empty object
dialect: inkling
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: list_cities<|content_invoke_tool_json|>{"name":"list_cities","args":{}}<|end_message|>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
