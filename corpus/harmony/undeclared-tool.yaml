title: A call to a tool that was not declared stays text
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: harmony
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|channel|>commentary to=functions.wipe_disk <|constrain|>json<|message|>{"drive":"C"}
expect:
  - content: *text
    finish_reason: stop
  - content: commentary to=functions.wipe_disk json{"drive":"C"}
    finish_reason: stop
  - content: '{"drive":"C"}'
    finish_reason: stop
  - error: true
