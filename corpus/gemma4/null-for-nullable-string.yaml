title: A bare null is null where a string may also stand
note: The bare word fell through to the string "null".
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/39679
request:
  tools:
    - type: function
      function:
        name: set_label
        parameters: {type: object, properties: {label: {type: [string, "null"]}}, required: [label]}
emission:
  text: <|tool_call>call:set_label{label:null}<tool_call|>
expect:
  tool_calls:
    - {name: set_label, arguments: {label: null}}
  finish_reason: tool_calls
