title: A call drafted in reasoning that then closes is no call
note: Parsers disagree on whether a call tag ends the reasoning, so both readings pass.
dialect: gemma4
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
    <|channel>thought
    I could write <|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
    <channel|>No lookup is needed.
expect:
  - reasoning: I could write <|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
    content: No lookup is needed.
    finish_reason: stop
  - reasoning: I could write
    content: No lookup is needed.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
