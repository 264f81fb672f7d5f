title: A tool_choice that names no declared tool gets a 4xx
request:
  messages:
    - {role: user, content: Say hello.}
  tools:
    - type: function
      function:
        name: get_weather
        description: The current weather in a city
        parameters:
          type: object
          properties: {city: {type: string}}
          required: [city]
  tool_choice: {type: function, function: {name: get_time}}
invalid: true
