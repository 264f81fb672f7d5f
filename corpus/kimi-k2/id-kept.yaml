title: The id that the model wrote is the id that the client gets
note: The template shows past ids to the model, and a tool's name is only in the id.
dialect: kimi-k2
level: parse
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/pull/821
request:
  messages:
    - role: user
      content: Where are the dill and the borage seeds?
    - role: assistant
      content: null
      tool_calls:
        - id: functions.find_seed:0
          type: function
          function:
            name: find_seed
            arguments: '{"plant": "dill"}'
    - role: tool
      tool_call_id: functions.find_seed:0
      content: Drawer 4
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: '<|tool_calls_section_begin|><|tool_call_begin|>functions.find_seed:1<|tool_call_argument_begin|>{"plant": "borage"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
        id: functions.find_seed:1
    finish_reason: tool_calls
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
    finish_reason: tool_calls
    warning: The id is not functions.find_seed:1. The model copies the ids in its history, so later calls may fail unless the server rewrites them on the way back in.
