title: A call without arguments has an empty object
dialect: seed-oss
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: |-
    <seed:tool_call>
    <function=list_cities>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
