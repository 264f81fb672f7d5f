title: An id that holds no name is not taken for one
note: The model copies this style from the ids in its history. A server may find the tool by its parameters.
dialect: kimi-k2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
emission:
  text: &text '<|tool_calls_section_begin|><|tool_call_begin|>call_7f3a9c<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: 'call_7f3a9c{"city": "Oslo"}'
    finish_reason: stop
