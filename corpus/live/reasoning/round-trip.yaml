title: The server takes its own reasoning back with the result of a call
request:
  messages:
    - role: user
      content: Work out which city is the capital of Norway, and tell me its temperature.
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
results:
  - name: get_weather
    arguments: {city: Oslo}
    content: '{"celsius": 17, "sky": "rain"}'
needs: [round-trip, reasoning]
hope:
  calls: [{name: get_weather, arguments: {city: Oslo}}]
  says: ["17"]
