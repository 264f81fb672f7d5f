title: Arguments in the delta that has the finish reason arrive once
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
  stream_form: finish-with-last
modes: [streamed]
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
