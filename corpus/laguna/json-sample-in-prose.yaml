title: Sample JSON with a name field is prose
dialect: laguna
level: contract
origin: reconstructed
source: https://github.com/ollama/ollama/issues/17602
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text 'Your manifest should contain {"name": "garden-app", "private": true}'
expect:
  content: *text
  finish_reason: stop
