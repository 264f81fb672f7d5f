title: Two backend calls with one id stay two calls, with different ids
note: The backend is at fault here, and the target is the last place where the client can be spared.
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Lima"}'}}
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}, id: call_a1}
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Lima}}
    finish_reason: tool_calls
