title: A backend call after reasoning arrives, and the turn can be sent back
note: OpenAI itself shows no reasoning text, so leaving it out is only a warning. Mixing it into the answer fails.
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  reasoning: This needs live data.
  calls:
    - {id: call_a1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
expect:
  - reasoning: This needs live data.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
    warning: The reasoning that the backend returned did not reach the client.
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Expect sleet.
    expect:
      content: Expect sleet.
      finish_reason: stop
    upstream:
      tool_history: true
