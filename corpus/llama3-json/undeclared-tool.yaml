title: A call to a tool that was not declared stays text
dialect: llama3-json
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '{"name": "wipe_disk", "parameters": {"drive": "C"}}'
expect:
  content: *text
  finish_reason: stop
