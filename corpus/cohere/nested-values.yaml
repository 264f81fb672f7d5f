title: Objects and arrays keep their nesting
dialect: cohere
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: plan_trip
        parameters:
          type: object
          properties: {legs: {type: array, items: {type: object}}, options: {type: object}}
          required: [legs, options]
emission:
  text: |-
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "plan_trip", "parameters": {"legs": [{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}], "options": {"seat": {"row": 7}, "tags": {}}}}
    ]<|END_ACTION|>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
