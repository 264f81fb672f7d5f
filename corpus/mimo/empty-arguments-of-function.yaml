title: A block does not fill the empty arguments of an ordinary function
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: &text <tool_call><function=list_cities>Norway</function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: list_cities, arguments: "{}"}}
expect:
  content: *text
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
