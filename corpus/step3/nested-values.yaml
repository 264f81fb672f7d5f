title: Objects and arrays keep their nesting
dialect: step3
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
    <｜tool_calls_begin｜>
    <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="plan_trip">
    <steptml:parameter name="legs">[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</steptml:parameter>
    <steptml:parameter name="options">{"seat": {"row": 7}, "tags": {}}</steptml:parameter>
    </steptml:invoke><｜tool_call_end｜>
    <｜tool_calls_end｜>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
