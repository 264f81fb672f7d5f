title: Objects and arrays keep their nesting
dialect: longcat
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
    <longcat_tool_call>plan_trip
    <longcat_arg_key>legs</longcat_arg_key>
    <longcat_arg_value>[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</longcat_arg_value>
    <longcat_arg_key>options</longcat_arg_key>
    <longcat_arg_value>{"seat": {"row": 7}, "tags": {}}</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
