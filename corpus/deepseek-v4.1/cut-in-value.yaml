title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: deepseek-v4.1
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="get_weather">
    <｜DSML｜ parameter name="city" string="true">Trond
  end: length
expect:
  - content: |-
      <｜DSML｜ calls>
      <｜DSML｜ invoke name="get_weather">
      <｜DSML｜ parameter name="city" string="true">Trond
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - content: null
    finish_reason: length
  - content: |-
      < calls>
      < invoke name="get_weather">
      < parameter name="city" string="true">Trond
    finish_reason: length
