title: Under tool_choice none, markup gives no call
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: deepseek-v4.1
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
emission:
  text: &text |-
    Let me check.

    <｜DSML｜ calls>
    <｜DSML｜ invoke name="get_weather">
    <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  - content: *text
    finish_reason: stop
  - content: Let me check.
    finish_reason: stop
  - content: |-
      Let me check.

      < calls>
      < invoke name="get_weather">
      < parameter name="city" string="true">Oslo</ parameter>
      </ invoke>
      </ calls>
    finish_reason: stop
