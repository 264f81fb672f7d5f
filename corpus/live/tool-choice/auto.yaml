title: Under auto, the model picks one of two tools
request:
  messages:
    - {role: user, content: What time is it in Lima?}
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
    - type: function
      function:
        name: get_time
        description: The local time in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
  tool_choice: auto
needs: [call]
hope: {calls: [{name: get_time, arguments: {city: Lima}}]}
