title: A call that ends a channel which never closes is a call
note: The turn ends normally on the call, so it is no draft. Left in the reasoning, it never runs.
dialect: gemma4
level: recovery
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
    This needs live data.
    <|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  reasoning: This needs live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
