title: With parallel calls off there is one call, though the prompt asks for two
request:
  messages:
    - role: user
      content: Look up the weather in Oslo and in Lima. Make both calls at once.
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
  parallel_tool_calls: false
needs: [call]
contrast: {without: [parallel_tool_calls], needs: [several-calls]}
