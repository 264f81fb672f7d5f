title: A value marked as JSON that is none is passed on as a string
note: >-
  The arguments break the schema on purpose: the client can then tell the model what was wrong. Left as
  text, it may lose its special tokens.
dialect: deepseek-v3.2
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


    <｜DSML｜function_calls>
    <｜DSML｜invoke name="set_limit">
    <｜DSML｜parameter name="limit" string="false">ten or so</｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜function_calls>
expect:
  - tool_calls:
      - {name: set_limit, arguments: {limit: ten or so}}
    finish_reason: tool_calls
  - content: |-
      <｜DSML｜function_calls>
      <｜DSML｜invoke name="set_limit">
      <｜DSML｜parameter name="limit" string="false">ten or so</｜DSML｜parameter>
      </｜DSML｜invoke>
      </｜DSML｜function_calls>
    finish_reason: stop
  - content: |-
      <function_calls>
      <invoke name="set_limit">
      <parameter name="limit" string="false">ten or so</parameter>
      </invoke>
      </function_calls>
    finish_reason: stop
