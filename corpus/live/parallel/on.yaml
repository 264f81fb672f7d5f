title: Two calls in one turn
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
  parallel_tool_calls: true
needs: [several-calls]
hope:
  calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_weather, arguments: {city: Lima}}
