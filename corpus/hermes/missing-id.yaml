title: A backend call without an id is given one that the client can send back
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
    - {type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Expect sleet.
    expect:
      content: Expect sleet.
      finish_reason: stop
    upstream:
      tool_history: true
