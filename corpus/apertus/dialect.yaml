# Checked against the maker's template (in llama.cpp's models/templates), and the parsers of vLLM and SGLang.
title: Apertus JSON lists keyed by name
call_markers: ["<|tools_prefix|>", "<|tools_suffix|>"]
reasoning: {open: "<|inner_prefix|>", close: "<|inner_suffix|>"}
tokens: ["<|tools_prefix|>", "<|tools_suffix|>", "<|inner_prefix|>", "<|inner_suffix|>"]
end_tokens: ["<|assistant_end|>"]
control: |-
  <|tools_prefix|>[{"get_weather": {"city": "Oslo"}}]<|tools_suffix|>
profiles:
  apertus:
    template: apertus.jinja
    control_tokens:
      - "<|user_start|>"
      - "<|user_end|>"
      - "<|assistant_start|>"
      - "<|tools_prefix|>"
      - "<|tools_suffix|>"
      - "<|inner_prefix|>"
      - "<|inner_suffix|>"
    thought: <|inner_prefix|>{text}<|inner_suffix|>
