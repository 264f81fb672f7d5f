title: Objects and arrays keep their nesting
dialect: hunyuan-v3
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
    <tool_calls:opensource>
    <tool_call:opensource>plan_trip<tool_sep:opensource>
    <arg_key:opensource>legs</arg_key:opensource>
    <arg_value:opensource>[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</arg_value:opensource>
    <arg_key:opensource>options</arg_key:opensource>
    <arg_value:opensource>{"seat": {"row": 7}, "tags": {}}</arg_value:opensource>
    </tool_call:opensource>
    </tool_calls:opensource>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
