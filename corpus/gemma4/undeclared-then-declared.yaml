title: An undeclared call stays text and the declared one after it is a call
dialect: gemma4
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: <|tool_call>call:wipe_disk{drive:<|"|>C<|"|>}<tool_call|><|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  content: <|tool_call>call:wipe_disk{drive:<|"|>C<|"|>}<tool_call|>
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
