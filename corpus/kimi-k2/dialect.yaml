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
profiles:
  kimi-k2:
    template: kimi-k2.jinja
    control_tokens: ["<|im_system|>", "<|im_user|>", "<|im_assistant|>", "<|im_middle|>"]
  kimi-k2.5:
    template: kimi-k2.5.jinja
    control_tokens: ["<|im_system|>", "<|im_user|>", "<|im_assistant|>", "<|im_middle|>"]
