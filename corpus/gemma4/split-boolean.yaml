title: A boolean that arrives in two deltas is one boolean
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/39114
request:
  tools:
    - type: function
      function:
        name: set_lamp
        parameters: {type: object, properties: {"on": {type: boolean}}, required: ["on"]}
emission:
  chunks: ["<|tool_call>", "call:set_lamp{", "on:", tru, e, "}", "<tool_call|>"]
expect:
  tool_calls:
    - {name: set_lamp, arguments: {"on": true}}
  finish_reason: tool_calls
