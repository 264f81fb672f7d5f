title: A call without arguments has an empty object
dialect: apertus
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: '<|tools_prefix|>[{"list_cities": {}}]<|tools_suffix|>'
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
