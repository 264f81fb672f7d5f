# Checked against chat/chat_format.md in InternLM/InternLM, and the parsers of vLLM and SGLang.
title: InternLM actions (InternLM 2 and 2.5, Intern-S1)
call_markers: ["<|action_start|>", "<|plugin|>", "<|action_end|>"]
tokens: ["<|action_start|>", "<|plugin|>", "<|action_end|>"]
end_tokens: ["<|im_end|>"]
control: |-
  <|action_start|><|plugin|>
  {"name": "get_weather", "parameters": {"city": "Oslo"}}<|action_end|>
profiles:
  internlm2:
    template: internlm2.jinja
    control_tokens: ["<|im_start|>", "<|action_start|>", "<|plugin|>", "<|action_end|>"]
