title: Objects and arrays keep their nesting
note: The model's template spells values as Python does.
dialect: minicpm5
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
  text: "<function name=\"plan_trip\"><param name=\"legs\">[{'city': 'Oslo', 'nights': [1, 2]}, {'city': 'Lima', 'nights': []}]</param><param name=\"options\">{'seat': {'row': 7}, 'tags': {}}</param></function>"
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
