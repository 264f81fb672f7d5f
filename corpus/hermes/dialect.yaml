title: Hermes JSON calls (Qwen2.5, Qwen3, QwQ, Granite 4.0)
call_markers: ["<tool_call>", "</tool_call>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<tool_call>", "</tool_call>", "<think>", "</think>"]
end_tokens: ["<|im_end|>", "<|end_of_text|>"]
control: |-
  <tool_call>
  {"name": "get_weather", "arguments": {"city": "Oslo"}}
  </tool_call>
profiles:
  qwen3:
    template: qwen3.jinja
    control_tokens: ["<|im_start|>"]
  qwen3-thinking:
    template: qwen3-thinking.jinja
    control_tokens: ["<|im_start|>"]
