title: A history with two calls and their results is accepted
note: The ids are nine letters and digits, because Mistral templates refuse any other form.
request:
  messages:
    - {role: user, content: What are the temperatures in Oslo and Lima?}
    - role: assistant
      content: null
      tool_calls:
        - id: call0oslo
          type: function
          function: {name: get_weather, arguments: '{"city": "Oslo"}'}
        - id: call0lima
          type: function
          function: {name: get_weather, arguments: '{"city": "Lima"}'}
    - role: tool
      tool_call_id: call0oslo
      content: '{"celsius": 17}'
    - role: tool
      tool_call_id: call0lima
      content: '{"celsius": 23}'
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
hope: {says: ["17", "23"]}
