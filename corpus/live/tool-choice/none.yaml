title: none keeps the model from a call that it would make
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
  tool_choice: none
needs: [ending]
contrast: {without: [tool_choice], needs: [call]}
