title: Objects and arrays keep their nesting
dialect: ling3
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
    <tool_call>plan_trip
    <arg_key>legs</arg_key>
    <arg_value>[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</arg_value><arg_key>options</arg_key>
    <arg_value>{"seat": {"row": 7}, "tags": {}}</arg_value>
    </tool_call>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
