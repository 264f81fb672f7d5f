title: A tagged call that repeats a backend call gives no second call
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
  text: <tool_call><function=get_weather><parameter=city>Oslo</parameter></function></tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
