title: Commas, colons and braces inside a string start no new key
dialect: gemma4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_forecast
        parameters:
          type: object
          properties: {days: {type: integer}, place: {type: string}}
          required: [days, place]
emission:
  text: <|tool_call>call:get_forecast{days:2,place:<|"|>Oslo, {NO}, days:9<|"|>}<tool_call|>
expect:
  tool_calls:
    - {name: get_forecast, arguments: {days: 2, place: "Oslo, {NO}, days:9"}}
  finish_reason: tool_calls
