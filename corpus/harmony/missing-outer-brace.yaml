title: Arguments that lack their last brace do not make the call vanish
note: The call was left out of a reply that said nothing of it.
dialect: harmony
level: recovery
origin: reconstructed
source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/942
request:
  tools:
    - type: function
      function:
        name: plan_trip
        parameters:
          type: object
          properties:
            trip:
              type: object
              properties: {stop: {type: object, properties: {city: {type: string}}, required: [city]}}
              required: [stop]
          required: [trip]
emission:
  text: &text '<|channel|>commentary to=functions.plan_trip <|constrain|>json<|message|>{"trip": {"stop": {"city": "Oslo"}}'
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: plan_trip, arguments: {trip: {stop: {city: Oslo}}}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: plan_trip, arguments: '{"trip": {"stop": {"city": "Oslo"}}'}
    finish_reason: tool_calls
  - error: true
