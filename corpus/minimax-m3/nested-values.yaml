title: Nested elements are objects, and item elements are arrays
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: plan_trip
        parameters:
          type: object
          properties:
            legs:
              type: array
              items:
                type: object
                properties: {city: {type: string}, nights: {type: array, items: {type: integer}}}
            options: {type: object, properties: {seat: {type: object, properties: {row: {type: integer}}}}}
          required: [legs, options]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="plan_trip">]<]minimax[>[<legs>]<]minimax[>[<item>]<]minimax[>[<city>Oslo]<]minimax[>[</city>]<]minimax[>[<nights>]<]minimax[>[<item>1]<]minimax[>[</item>]<]minimax[>[<item>2]<]minimax[>[</item>]<]minimax[>[</nights>]<]minimax[>[</item>]<]minimax[>[<item>]<]minimax[>[<city>Lima]<]minimax[>[</city>]<]minimax[>[<nights>]<]minimax[>[<item>3]<]minimax[>[</item>]<]minimax[>[</nights>]<]minimax[>[</item>]<]minimax[>[</legs>]<]minimax[>[<options>]<]minimax[>[<seat>]<]minimax[>[<row>7]<]minimax[>[</row>]<]minimax[>[</seat>]<]minimax[>[</options>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - name: plan_trip
      arguments: {legs: [{city: Oslo, nights: [1, 2]}, {city: Lima, nights: [3]}], options: {seat: {row: 7}}}
  finish_reason: tool_calls
