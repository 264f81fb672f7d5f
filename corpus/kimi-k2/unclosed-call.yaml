title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Each call has its own closing marker, so it is known to be whole. Left as text, it may lose its special tokens.
dialect: kimi-k2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<|tool_calls_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|>'
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: 'functions.get_weather:0{"city": "Oslo"}'
    finish_reason: stop
    without_healing: true
