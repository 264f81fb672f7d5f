title: Under tool_choice none, markup gives no call
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: inkling
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
emission:
  text: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}<|end_message|>
expect:
  - content: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}
    finish_reason: stop
  - content: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}<|end_message|>
    finish_reason: stop
  - content: get_weather{"name":"get_weather","args":{"city":"Oslo"}}
    finish_reason: stop
  - content: '{"name":"get_weather","args":{"city":"Oslo"}}'
    finish_reason: stop
  - content: null
    finish_reason: stop
