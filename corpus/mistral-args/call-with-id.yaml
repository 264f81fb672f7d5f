title: An id between the name and the arguments is part of neither
note: >-
  Small 3.2 writes this. A server that takes its markers from one model's template has no reason to know
  this spelling. Left as text, it may lose its special tokens.
dialect: mistral-args
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '[TOOL_CALLS]get_weather[CALL_ID]a1b2c3d4e[ARGS]{"city": "Oslo"}'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: 'get_weather[CALL_ID]a1b2c3d4e{"city": "Oslo"}'
    finish_reason: stop
