title: Harmony messages and channels (gpt-oss)
call_markers: ["<|start|>", "<|channel|>", "<|constrain|>", "<|message|>", "<|end|>"]
reasoning: {open: "<|channel|>analysis<|message|>", close: "<|end|>"}
tokens: ["<|start|>", "<|channel|>", "<|constrain|>", "<|message|>", "<|end|>"]
end_tokens: ["<|return|>", "<|call|>"]
control: |-
  <|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>{"city": "Oslo"}
profiles:
  gpt-oss:
    template: gpt-oss.jinja
    control_tokens: ["<|start|>", "<|channel|>", "<|constrain|>", "<|message|>", "<|end|>"]
    call_end_token: <|call|>
    answer: <|channel|>final<|message|>{text}
    thought: <|channel|>analysis<|message|>{text}<|end|><|start|>assistant
