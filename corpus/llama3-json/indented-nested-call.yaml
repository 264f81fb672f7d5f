title: An indented call is read from its outermost brace
note: The pattern allowed one level of nesting, so it matched an inner object with no name.
dialect: llama3-json
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/27701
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
  text: |-
    {
        "name": "plan_trip",
        "parameters": {
            "trip": {
                "stop": {
                    "city": "Oslo"
                }
            }
        }
    }
expect:
  tool_calls:
    - {name: plan_trip, arguments: {trip: {stop: {city: Oslo}}}}
  finish_reason: tool_calls
