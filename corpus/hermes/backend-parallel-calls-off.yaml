title: parallel_tool_calls false is passed on or enforced
note: The backend obeys the request, so the wrong result means that the field was dropped on the way.
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    - {id: call_b2, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
