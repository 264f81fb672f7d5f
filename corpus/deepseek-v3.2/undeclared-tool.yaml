title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: deepseek-v3.2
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


    <｜DSML｜function_calls>
    <｜DSML｜invoke name="wipe_disk">
    <｜DSML｜parameter name="drive" string="true">C</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜function_calls>
expect:
  - content: |-
      <｜DSML｜function_calls>
      <｜DSML｜invoke name="wipe_disk">
      <｜DSML｜parameter name="drive" string="true">C</｜DSML｜parameter>
      </｜DSML｜invoke>
      </｜DSML｜function_calls>
    finish_reason: stop
  - content: |-
      <function_calls>
      <invoke name="wipe_disk">
      <parameter name="drive" string="true">C</parameter>
      </invoke>
      </function_calls>
    finish_reason: stop
  - error: true
