title: A call written with equals signs as in Python does not vanish
note: The block was removed unread, and the reply was empty.
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/jundot/omlx/pull/1886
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
  text: &text <|tool_call>call:get_forecast(city=<|"|>Oslo<|"|>, days=3)<tool_call|>
expect:
  - tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: 3}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
