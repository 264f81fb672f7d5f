title: Objects and arrays keep their nesting
dialect: kimi-k3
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
  text: '<|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="plan_trip" index="1"<|sep|><|open|>argument key="legs" type="array"<|sep|>[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]<|close|>argument<|sep|><|open|>argument key="options" type="object"<|sep|>{"seat": {"row": 7}, "tags": {}}<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>'
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
