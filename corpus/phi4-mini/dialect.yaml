title: Phi-4-mini JSON calls
call_markers: ["functools[", "<|tool_call|>", "<|/tool_call|>"]
tokens: ["<|tool_call|>", "<|/tool_call|>"]
end_tokens: ["<|end|>"]
control: |-
  functools[{"name": "get_weather", "arguments": {"city": "Oslo"}}]
profiles:
  phi-4-mini:
    template: phi-4-mini.jinja
    control_tokens: ["<|system|>", "<|user|>", "<|assistant|>", "<|tool|>"]
