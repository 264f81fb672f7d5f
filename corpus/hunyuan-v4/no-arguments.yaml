title: A call without arguments has an empty object
dialect: hunyuan-v4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: <tool_calls:opensource><tool_call:opensource>list_cities</tool_call:opensource></tool_calls:opensource>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
