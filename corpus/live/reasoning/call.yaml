title: Reasoning, and then a call
request:
  messages:
    - role: user
      content: Work out which city is the capital of Norway, and look up its weather.
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
needs: [call, reasoning]
hope: {calls: [{name: get_weather, arguments: {city: Oslo}}]}
