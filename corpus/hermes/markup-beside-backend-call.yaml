title: A backend call arrives intact after markup for a different call
note: A stream may have promoted the markup before the backend's call came. The two then need separate indexes.
dialect: hermes
level: parse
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
  text: &text |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
  calls:
    - {id: call_a1, type: function, function: {name: get_time, arguments: '{"zone": "UTC"}'}}
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_time, arguments: {zone: UTC}}
    finish_reason: tool_calls
  - content: *text
    tool_calls:
      - {name: get_time, arguments: {zone: UTC}}
    finish_reason: tool_calls
