title: A call to a tool that was not declared stays text
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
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
  text: wipe_disk<|content_invoke_tool_json|>{"name":"wipe_disk","args":{"drive":"C"}}<|end_message|>
expect:
  - content: wipe_disk<|content_invoke_tool_json|>{"name":"wipe_disk","args":{"drive":"C"}}
    finish_reason: stop
  - content: wipe_disk<|content_invoke_tool_json|>{"name":"wipe_disk","args":{"drive":"C"}}<|end_message|>
    finish_reason: stop
  - content: wipe_disk{"name":"wipe_disk","args":{"drive":"C"}}
    finish_reason: stop
  - content: '{"name":"wipe_disk","args":{"drive":"C"}}'
    finish_reason: stop
  - error: true
