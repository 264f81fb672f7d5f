title: Objects and arrays keep their nesting
dialect: gemma4
level: parse
origin: constructed
source: https://github.com/raullenchai/Rapid-MLX/pull/1102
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
  text: <|tool_call>call:plan_trip{legs:[{city:<|"|>Oslo<|"|>,nights:[1,2]},{city:<|"|>Lima<|"|>,nights:[]}],options:{seat:{row:7},tags:{}}}<tool_call|>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
