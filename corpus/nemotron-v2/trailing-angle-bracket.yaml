title: A final < that was held as a possible marker is released
dialect: nemotron-v2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Think first.
    </think>

    The smaller one goes first, so a <
  reasoning_open: true
expect:
  reasoning: Think first.
  content: The smaller one goes first, so a <
  finish_reason: stop
