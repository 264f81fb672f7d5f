title: A closed block whose object lacks only its last brace is recovered
note: The model closed the arguments but not the call, which was then returned as text.
dialect: hermes
level: recovery
origin: reconstructed
source: https://github.com/NousResearch/hermes-agent/pull/5315
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}
    </tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
