title: An apostrophe inside single quotes does not cut the value short
note: A template wrote earlier calls with the quote unescaped, and calls in that form failed to parse.
dialect: olmo3
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/32539
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <function_calls>get_weather(city='L'Aquila')</function_calls>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: "L'Aquila"}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - error: true
    warning: The call is lost, though it could be recovered.
