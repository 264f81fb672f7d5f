title: A whole invoke with no block around it is a call
note: The reported server returned it as text.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/40236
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
