title: A member of a nested object takes its type from an anyOf branch
note: The schema of the member was missed, so its array came out as an object with the key item.
dialect: minimax-m3
level: parse
origin: reconstructed
source: https://github.com/smg-project/smg/pull/2422
request:
  tools:
    - type: function
      function:
        name: plan_trip
        parameters:
          type: object
          properties:
            route:
              type: object
              anyOf:
                - type: object
                  properties: {postcodes: {type: array, items: {type: string}}}
                  required: [postcodes]
                - {type: object, properties: {direct: {type: boolean}}, required: [direct]}
          required: [route]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="plan_trip">]<]minimax[>[<route>]<]minimax[>[<postcodes>]<]minimax[>[<item>5003]<]minimax[>[</item>]<]minimax[>[<item>7010]<]minimax[>[</item>]<]minimax[>[</postcodes>]<]minimax[>[</route>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: plan_trip, arguments: {route: {postcodes: ["5003", "7010"]}}}
  finish_reason: tool_calls
