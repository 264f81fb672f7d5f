title: A whole invoke with no block around it is a call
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
    <｜DSML｜invoke name="find_seed">
    <｜DSML｜parameter name="plant" string="true">borage</｜DSML｜parameter>
    </｜DSML｜invoke>
expect:
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
    finish_reason: tool_calls
  - content: |-
      <invoke name="find_seed">
      <parameter name="plant" string="true">borage</parameter>
      </invoke>
    finish_reason: stop
    without_healing: true
