title: Objects and arrays keep their nesting
dialect: k2-horizon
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
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>plan_trip
    <ifm|arg_key>legs</ifm|arg_key>
    <ifm|arg_value>[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</ifm|arg_value>
    <ifm|arg_key>options</ifm|arg_key>
    <ifm|arg_value>{"seat": {"row": 7}, "tags": {}}</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
