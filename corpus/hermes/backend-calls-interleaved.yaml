title: Fragments that the backend sends in turns stay with their own calls
note: A target may pass them on in that order, which is not its doing.
dialect: hermes
level: contract
origin: reconstructed
source: https://github.com/maximhq/bifrost/issues/1829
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
  stream_form: calls-interleaved
modes: [streamed]
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_time, arguments: {zone: UTC}}
    - {name: get_weather, arguments: {city: Lima}}
  finish_reason: tool_calls
