title: Text parts of a tool result reach the model
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "What should I wear in Oslo?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call_h1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    - role: tool
      tool_call_id: call_h1
      content: [{type: text, text: Sleet until noon.}, {type: text, text: Dry after that.}]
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
  texts: [Sleet until noon., Dry after that.]
