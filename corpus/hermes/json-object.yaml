title: A json_object answer arrives as content
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: Give the weather in Oslo as JSON.}
  response_format: {type: json_object}
emission:
  text: '{"city": "Oslo", "degrees": 2}'
expect:
  content: '{"city": "Oslo", "degrees": 2}'
  finish_reason: stop
