title: A number that is cut after its decimal point gains no zero
note: The unfinished number was sent with a zero after the point, and the true digit was added behind it.
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/42128
request:
  tools:
    - type: function
      function:
        name: set_oven
        parameters: {type: object, properties: {degrees: {type: number}}, required: [degrees]}
emission:
  chunks:
    - "<|tool_call>"
    - "call:set_oven{degrees:"
    - "175"
    - "."
    - "5"
    - "}"
    - "<tool_call|>"
expect:
  tool_calls:
    - {name: set_oven, arguments: {degrees: 175.5}}
  finish_reason: tool_calls
