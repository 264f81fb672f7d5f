title: Earlier arguments that are not JSON are accepted or clearly refused
note: A client sends this back after a token limit has cut a call.
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "What should I wear in Oslo?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call_h1, type: function, function: {name: get_weather, arguments: '{"city": "Os'}}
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
