title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: inkling
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city":"Trond
  end: length
expect:
  - content: *text
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - content: null
    finish_reason: length
  - content: get_weather{"name":"get_weather","args":{"city":"Trond
    finish_reason: length
  - content: '{"name":"get_weather","args":{"city":"Trond'
    finish_reason: length
