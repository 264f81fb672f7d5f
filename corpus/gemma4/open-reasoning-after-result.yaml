title: After a tool result, the prompt opens the channel and the model only closes it
dialect: gemma4
level: parse
origin: constructed
request:
  messages:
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
  text: |-
    Sleet calls for a coat.
    <channel|>Bring a coat.
  reasoning_open: true
expect:
  reasoning: Sleet calls for a coat.
  content: Bring a coat.
  finish_reason: stop
