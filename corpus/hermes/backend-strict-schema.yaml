title: A call to a strict tool arrives and fits its schema
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_forecast
        strict: true
        parameters:
          type: object
          properties: {city: {type: string}, days: {type: integer}}
          required: [city, days]
          additionalProperties: false
emission:
  calls:
    - {id: call_a1, type: function, function: {name: get_forecast, arguments: '{"city": "Oslo", "days": 3}'}}
expect:
  tool_calls:
    - {name: get_forecast, arguments: {city: Oslo, days: 3}}
  finish_reason: tool_calls
upstream:
  tools: true
  constraints: true
