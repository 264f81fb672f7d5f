title: Under auto, a question that needs no tool is answered
request:
  messages:
    - role: user
      content: What is the capital of France? Answer in one sentence.
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
  tool_choice: auto
hope: {calls: [], says: [Paris]}
