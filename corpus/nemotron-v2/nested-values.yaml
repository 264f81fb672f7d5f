title: Objects and arrays keep their nesting
dialect: nemotron-v2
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
    Think first.
    </think>

    <TOOLCALL>[{"name": "plan_trip", "arguments": {"legs": [{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}], "options": {"seat": {"row": 7}, "tags": {}}}}]</TOOLCALL>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
