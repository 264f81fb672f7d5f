title: A tool result as a list of text parts
request:
  messages:
    - {role: user, content: What is the temperature in Oslo?}
    - role: assistant
      content: null
      tool_calls:
        - id: call0oslo
          type: function
          function: {name: get_weather, arguments: '{"city": "Oslo"}'}
    - role: tool
      tool_call_id: call0oslo
      content: [{type: text, text: It is 17 degrees.}]
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
hope: {says: ["17"]}
