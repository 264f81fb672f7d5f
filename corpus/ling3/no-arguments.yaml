title: A call without arguments has an empty object
dialect: ling3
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
    <tool_call>list_cities

    </tool_call>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
