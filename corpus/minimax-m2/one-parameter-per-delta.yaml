title: A second parameter in a later delta continues the same arguments
note: The arguments started over, so the client got two unfinished objects and a nameless call.
dialect: minimax-m2
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/23071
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
  chunks:
    - "Ask the tool.\n</think>\n\n"
    - "<minimax:tool_call>\n"
    - "<invoke name=\"get_forecast\">\n"
    - "<parameter name=\"city\">Oslo</parameter>\n"
    - "<parameter name=\"days\">3</parameter>\n"
    - "</invoke>\n"
    - "</minimax:tool_call>"
  reasoning_open: true
expect:
  reasoning: Ask the tool.
  tool_calls:
    - {name: get_forecast, arguments: {city: Oslo, days: 3}}
  finish_reason: tool_calls
