title: Objects and arrays keep their nesting
dialect: muse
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
  text: |2-
     to=plan_trip<|message|><atem:function_calls>
    <atem:invoke name="plan_trip">
    <atem:parameter name="legs">[{"city": "Oslo", "nights": [1, 2]}, {"city": "Lima", "nights": []}]</atem:parameter>
    <atem:parameter name="options">{"seat": {"row": 7}, "tags": {}}</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - name: plan_trip
      arguments:
        legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: []}]
        options: {seat: {row: 7}, tags: {}}
  finish_reason: tool_calls
