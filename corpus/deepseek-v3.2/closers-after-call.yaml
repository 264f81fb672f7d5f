title: Spare closing tags are not left beside the call
dialect: deepseek-v3.2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: |-
    <｜DSML｜function_calls>
    <｜DSML｜invoke name="find_seed">
    <｜DSML｜parameter name="plant" string="true">borage</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜function_calls>
    </｜DSML｜invoke>
    </｜DSML｜function_calls>
expect:
  tool_calls:
    - name: find_seed
      arguments: {plant: borage}
  finish_reason: tool_calls
