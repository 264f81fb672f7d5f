title: A value marked as JSON that is none is passed on as a string
note: >-
  The arguments break the schema on purpose: the client can then tell the model what was wrong. Left as
  text, it may lose its special tokens.
dialect: deepseek-v4.1
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_limit
        parameters: {type: object, properties: {limit: {type: integer}}, required: [limit]}
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="set_limit">
    <｜DSML｜ parameter name="limit" string="false">ten or so</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  - tool_calls:
      - {name: set_limit, arguments: {limit: ten or so}}
    finish_reason: tool_calls
  - content: |-
      <｜DSML｜ calls>
      <｜DSML｜ invoke name="set_limit">
      <｜DSML｜ parameter name="limit" string="false">ten or so</｜DSML｜ parameter>
      </｜DSML｜ invoke>
      </｜DSML｜ calls>
    finish_reason: stop
  - content: |-
      < calls>
      < invoke name="set_limit">
      < parameter name="limit" string="false">ten or so</ parameter>
      </ invoke>
      </ calls>
    finish_reason: stop
