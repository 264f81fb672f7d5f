title: A call to a tool that was not declared stays text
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
  text: '[wipe_disk(drive="C")]'
expect:
  content: '[wipe_disk(drive="C")]'
  finish_reason: stop
