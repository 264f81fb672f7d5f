# Checked against the renderers and parsers of vLLM and SGLang, and Thinking Machines' template (in llama.cpp's
# models/templates).
title: Inkling content blocks
call_markers: ["<|message_model|>", "<|content_text|>", "<|content_invoke_tool_json|>", "<|end_message|>"]
reasoning: {open: "<|content_thinking|>", close: "<|end_message|>"}
tokens:
  - "<|message_model|>"
  - "<|content_text|>"
  - "<|content_invoke_tool_json|>"
  - "<|end_message|>"
  - "<|content_thinking|>"
end_tokens: ["<|content_model_end_sampling|>"]
control: |-
  get_weather<|content_invoke_tool_json|>{"name":"get_weather","args":{"city": "Oslo"}}<|end_message|>
profiles:
  inkling:
    template: inkling.jinja
    control_tokens:
      - "<|message_system|>"
      - "<|message_user|>"
      - "<|message_tool|>"
      - "<|message_model|>"
      - "<|content_text|>"
      - "<|content_invoke_tool_json|>"
      - "<|end_message|>"
      - "<|content_thinking|>"
    answer: <|content_text|>{text}<|end_message|>
    thought: <|content_thinking|>{text}<|end_message|><|message_model|>
