title: Objects and arrays keep their nesting
dialect: minimax-m2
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

    <minimax:tool_call>
    <invoke name="plan_trip">
    <parameter name="legs">[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</parameter>
    <parameter name="options">{"seat": {"row": 7}, "tags": {}}</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
