title: A stray word between parameters does not drop those after it
note: Parsing stopped at the word, and the call went out without a required argument.
dialect: minimax-m3
level: recovery
origin: reconstructed
source: https://github.com/smg-project/smg/pull/1815
request:
  tools:
    - type: function
      function:
        name: get_forecast
        parameters:
          type: object
          properties: {city: {type: string}, days: {type: integer}}
          required: [city, days]
emission:
  text: &text |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="get_forecast">]<]minimax[>[<city>Oslo]<]minimax[>[</city> and ]<]minimax[>[<days>3]<]minimax[>[</days>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: 3}}
    finish_reason: tool_calls
  - content: and
    tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: 3}}
    finish_reason: tool_calls
  - error: true
