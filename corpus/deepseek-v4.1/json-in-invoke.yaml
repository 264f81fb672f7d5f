title: An invoke may hold a JSON object in place of parameter tags
note: One server's grammar makes the model write this form, and another's parser refused it.
dialect: deepseek-v4.1
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/frontend-crates/pull/250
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
  text: |-
    <｜DSML｜ calls>
    <｜DSML｜ invoke name="get_forecast">{"city": "Oslo", "days": 3}</｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: get_forecast, arguments: {city: Oslo, days: 3}}
  finish_reason: tool_calls
