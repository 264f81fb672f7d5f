title: required forces a call that the prompt does not need
request:
  messages:
    - {role: user, content: Say hello.}
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
  tool_choice: required
needs: [call]
