title: A named tool is called, though another suits the prompt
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
    - type: function
      function:
        name: get_time
        description: The local time in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
  tool_choice: {type: function, function: {name: get_time}}
needs: [call]
