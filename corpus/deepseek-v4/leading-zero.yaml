title: A padded number is a number where the schema allows nothing else
note: The string keeps its zeros.
dialect: deepseek-v4
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: water_bed
        parameters: {type: object, properties: {bed: {type: string}, hour: {type: integer}}, required: [bed, hour]}
emission:
  text: |-
    <｜DSML｜tool_calls>
    <｜DSML｜invoke name="water_bed">
    <｜DSML｜parameter name="bed" string="true">007</｜DSML｜parameter>
    <｜DSML｜parameter name="hour" string="false">06</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
expect:
  - tool_calls:
      - name: water_bed
        arguments: {bed: "007", hour: 6}
    finish_reason: tool_calls
  - tool_calls:
      - name: water_bed
        arguments: {bed: "007", hour: "06"}
    finish_reason: tool_calls
    without_healing: true
