title: The Python module of the same name is prose
dialect: phi4-mini
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text Wrap it in functools.partial(f, items[0]) and call it later.
expect:
  content: *text
  finish_reason: stop
