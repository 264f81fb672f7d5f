title: Closing tags that close nothing are no part of the answer
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/56184
request:
  messages:
    - role: user
      content: Where are the dill and the borage seeds?
    - role: assistant
      content: null
      tool_calls:
        - id: call_h1
          type: function
          function:
            name: find_seed
            arguments: '{"plant": "dill"}'
    - role: tool
      tool_call_id: call_h1
      content: Drawer 4
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: |-
    </｜DSML｜parameter>
    </｜DSML｜invoke>
    </｜DSML｜tool_calls>
    The dill is in drawer 4.
expect:
  - content: The dill is in drawer 4.
    finish_reason: stop
  - content: |-
      </parameter>
      </invoke>
      </tool_calls>
      The dill is in drawer 4.
    finish_reason: stop
    without_healing: true
