title: With no tool_choice, the model may call
request:
  messages:
    - {role: user, content: What is the weather in Oslo?}
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
needs: [call]
hope: {calls: [{name: get_weather, arguments: {city: Oslo}}]}
