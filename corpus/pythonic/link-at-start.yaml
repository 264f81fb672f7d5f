title: An answer that starts with a Markdown link is content
dialect: pythonic
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text "[Oslo](https://example.com/oslo) is the capital of Norway."
expect:
  content: *text
  finish_reason: stop
