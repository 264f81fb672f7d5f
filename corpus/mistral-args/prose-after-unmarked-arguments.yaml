title: Words after arguments that have no marker stay out of them
note: Everything from the first brace to the end of the turn was sent as the arguments.
dialect: mistral-args
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/48975
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '[TOOL_CALLS]get_weather{"city": "Oslo"}One moment, please.'
expect:
  - content: One moment, please.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
