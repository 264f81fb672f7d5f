title: Calls to two tools in one turn
request:
  messages:
    - role: user
      content: Look up both the weather and the time in Oslo. Make both calls at once.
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
  tool_choice: required
  parallel_tool_calls: true
needs: [several-calls]
hope:
  calls:
    - {name: get_weather, arguments: {city: Oslo}}
    - {name: get_time, arguments: {city: Oslo}}
