title: Objects and arrays keep their nesting
dialect: functiongemma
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
  text: <start_function_call>call:plan_trip{legs:[{city:<escape>Oslo<escape>,nights:[1,2]},{city:<escape>Lima<escape>,nights:[]}],options:{seat:{row:7},tags:{}}}<end_function_call>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
