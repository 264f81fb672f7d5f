title: A named tool_choice is passed on, or the other tools are withheld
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
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  tool_choice: {type: function, function: {name: get_time}}
emission:
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    - {id: call_b2, type: function, function: {name: get_time, arguments: '{"zone": "UTC"}'}}
expect:
  tool_calls:
    - {name: get_time, arguments: {zone: UTC}}
  finish_reason: tool_calls
upstream:
  tools: true
  tool_choice: true
