title: Objects and arrays keep their nesting
dialect: deepseek-v4.1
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


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="plan_trip">
    <｜DSML｜ parameter name="legs" string="false">[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</｜DSML｜ parameter>
    <｜DSML｜ parameter name="options" string="false">{"seat": {"row": 7}, "tags": {}}</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
