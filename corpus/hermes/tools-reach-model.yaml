title: Every declared schema reaches the model
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: plan_trip
        parameters:
          type: object
          properties:
            legs: {type: array, items: {type: object, properties: {mode: {type: string, enum: [rail, sea]}}}}
          required: [legs]
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
upstream:
  tools: true
