title: A block that equals cut-off JSON arguments stays, as do the arguments
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '<tool_call><function=get_weather>{"city": "Os</function></tool_call>'
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Os'}}
expect:
  content: *text
  tool_calls:
    - {name: get_weather, arguments: '{"city": "Os'}
  finish_reason: tool_calls
