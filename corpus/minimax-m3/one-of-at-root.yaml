title: Values take their types from a oneOf at the root of the schema
note: With no properties at the top, numbers became strings and an array came out as raw tags.
dialect: minimax-m3
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/32286
request:
  tools:
    - type: function
      function:
        name: book_seats
        parameters:
          type: object
          oneOf:
            - type: object
              properties: {coach: {type: integer}, seats: {type: array, items: {type: string}}}
              required: [coach, seats]
            - {type: object, properties: {standing: {type: boolean}}, required: [standing]}
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="book_seats">]<]minimax[>[<coach>6]<]minimax[>[</coach>]<]minimax[>[<seats>]<]minimax[>[<item>21]<]minimax[>[</item>]<]minimax[>[<item>22]<]minimax[>[</item>]<]minimax[>[</seats>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: book_seats, arguments: {coach: 6, seats: ["21", "22"]}}
  finish_reason: tool_calls
