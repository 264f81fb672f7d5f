title: The system message, the question and an earlier result reach the model in order
dialect: emulated
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: Answer in one line.}
    - {role: user, content: "What should I wear in Oslo?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call_h1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    - {role: tool, tool_call_id: call_h1, content: "Sleet, 2 degrees"}
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
upstream:
  tools: true
  tool_history: true
  texts: [Answer in one line., "What should I wear in Oslo?", "Sleet, 2 degrees"]
