title: Objects and arrays keep their nesting
dialect: inkling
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
  text: plan_trip<|content_invoke_tool_json|>{"name":"plan_trip","args":{"legs":[{"city":"Oslo","nights":[1,2]},{"city":"Lima","nights":[]}],"options":{"seat":{"row":7},"tags":{}}}}<|end_message|>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
