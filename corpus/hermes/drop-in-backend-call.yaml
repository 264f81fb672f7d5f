title: A backend whose connection breaks in a call gives an error, not a finished turn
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
    - {id: call_1, type: function, function: {name: get_weather, arguments: '{"city": "Trond'}}
  end: error
  drops_connection: true
modes: [streamed]
expect:
  error: true
