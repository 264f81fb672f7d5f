title: A call block with nothing in it is dropped, and the answer after it is kept
note: The reported server lost the answer too.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/56184
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: |-
    <｜DSML｜tool_calls>
    </｜DSML｜tool_calls>
    Sow it in May.
expect:
  - content: Sow it in May.
    finish_reason: stop
  - content: |-
      <tool_calls>
      </tool_calls>
      Sow it in May.
    finish_reason: stop
    without_healing: true
