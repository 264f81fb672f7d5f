title: Kimi K2 call sections, with the name inside the id
call_markers:
  - "<|tool_calls_section_begin|>"
  - "<|tool_call_begin|>"
  - "<|tool_call_argument_begin|>"
  - "<|tool_call_end|>"
  - "<|tool_calls_section_end|>"
reasoning: {open: "<think>", close: "</think>"}
tokens:
  - "<|tool_calls_section_begin|>"
  - "<|tool_call_begin|>"
  - "<|tool_call_argument_begin|>"
  - "<|tool_call_end|>"
  - "<|tool_calls_section_end|>"
  - "<think>"
  - "</think>"
end_tokens: ["<|im_end|>"]
control: |-
  <|tool_calls_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{"city": "Oslo"}<|tool_call_end|><|tool_calls_section_end|>
