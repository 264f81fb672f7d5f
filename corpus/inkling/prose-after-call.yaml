title: Prose after a call is content
dialect: inkling
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/32861
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Oslo"}}<|end_message|><|message_model|><|content_text|>That should do.<|end_message|>
expect:
  content: That should do.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
