title: Only the namespace is taken off a tool name with dots
note: The recipient was split at every dot and the name cut short. The API does not promise dots in names.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/dynamo/pull/10366
request:
  tools:
    - type: function
      function:
        name: weather.today
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '<|channel|>commentary to=functions.weather.today <|constrain|>json<|message|>{"city": "Oslo"}'
expect:
  - tool_calls:
      - {name: weather.today, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
