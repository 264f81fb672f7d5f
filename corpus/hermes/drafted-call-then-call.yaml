title: A call drafted in reasoning is not returned beside the real one
note: The reported parser returned both. Some parsers end the reasoning at a call tag on purpose, so that is only a warning.
dialect: hermes
level: parse
origin: reconstructed
source: https://github.com/PrimeIntellect-ai/renderers/pull/80
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <think>
    Draft: <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call> That will do.
    </think>

    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  - reasoning: |-
      Draft: <tool_call>
      {"name": "get_weather", "arguments": {"city": "Oslo"}}
      </tool_call> That will do.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: "Draft:"
    content: That will do.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
    warning: The draft came as a call too, so the tool would run twice.
