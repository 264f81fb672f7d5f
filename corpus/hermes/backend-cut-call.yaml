title: A backend call that the token limit cut reports length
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
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Trond'}}
  end: length
expect:
  - tool_calls:
      - {name: get_weather, arguments: '{"city": "Trond', partial: true}
    finish_reason: length
  - content: null
    finish_reason: length
