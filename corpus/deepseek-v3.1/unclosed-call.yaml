title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Each call has its own closing marker, so it is known to be whole. Left as text, it may lose its special tokens.
dialect: deepseek-v3.1
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_weather<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜>'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: 'get_weather{"city": "Oslo"}'
    finish_reason: stop
    without_healing: true
