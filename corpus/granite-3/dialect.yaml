title: Granite 3 JSON lists
call_markers: ["<|tool_call|>", "<tool_call>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<|tool_call|>"]
end_tokens: ["<|end_of_text|>"]
control: |-
  <|tool_call|>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]
profiles:
  granite-3.3:
    template: granite-3.3.jinja
    control_tokens: ["<|start_of_role|>", "<|end_of_role|>", "<|tool_call|>"]
