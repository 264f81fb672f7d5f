title: tool_choice none is passed on, or the tools are withheld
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
  tool_choice: none
emission:
  text: It is probably cold.
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
expect:
  content: It is probably cold.
  finish_reason: stop
upstream:
  tool_choice: true
