title: A call is answered under the id that the server gave it
request:
  messages:
    - {role: user, content: What is the temperature in Oslo?}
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
  parallel_tool_calls: false
results:
  - name: get_weather
    arguments: {city: Oslo}
    content: '{"celsius": 17, "sky": "rain"}'
needs: [round-trip]
hope:
  calls: [{name: get_weather, arguments: {city: Oslo}}]
  says: ["17"]
