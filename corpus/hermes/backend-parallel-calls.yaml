title: Calls that the backend returns stay apart and in order
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    - {id: call_b2, type: function, function: {name: get_time, arguments: '{"zone": "UTC"}'}}
    - {id: call_c3, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_time, arguments: {zone: UTC}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
