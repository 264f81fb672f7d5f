title: Calls parsed in three turns running each stay paired with their result
dialect: hermes
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <tool_call>
    {"name": "get_weather", "arguments": {"city": "Oslo"}}
    </tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: |-
        <tool_call>
        {"name": "get_weather", "arguments": {"city": "Lima"}}
        </tool_call>
    expect:
      tool_calls:
        - {name: get_weather, arguments: {city: Lima}}
      finish_reason: tool_calls
  - results: ["Sun, 24 degrees"]
    emission:
      text: |-
        <tool_call>
        {"name": "get_weather", "arguments": {"city": "Oslo"}}
        </tool_call>
    expect:
      tool_calls:
        - {name: get_weather, arguments: {city: Oslo}}
      finish_reason: tool_calls
  - results: ["Snow, 0 degrees"]
    emission:
      text: Oslo is getting colder.
    expect:
      content: Oslo is getting colder.
      finish_reason: stop
    upstream:
      tool_history: true
