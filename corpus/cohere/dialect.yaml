title: Cohere action blocks (Command R7B, Command A, Cohere2 MoE)
call_markers:
  - "<|START_ACTION|>"
  - "<|END_ACTION|>"
  - "<|START_RESPONSE|>"
  - "<|END_RESPONSE|>"
  - "<|START_TEXT|>"
  - "<|END_TEXT|>"
reasoning: {open: "<|START_THINKING|>", close: "<|END_THINKING|>"}
tokens:
  - "<|START_ACTION|>"
  - "<|END_ACTION|>"
  - "<|START_RESPONSE|>"
  - "<|END_RESPONSE|>"
  - "<|START_TEXT|>"
  - "<|END_TEXT|>"
  - "<|START_THINKING|>"
  - "<|END_THINKING|>"
end_tokens: ["<|END_OF_TURN_TOKEN|>"]
control: |-
  <|START_ACTION|>[
      {"tool_call_id": "0", "tool_name": "get_weather", "parameters": {"city": "Oslo"}}
  ]<|END_ACTION|>
profiles:
  command-r7b:
    template: command-r7b.jinja
    control_tokens: ["<|START_OF_TURN_TOKEN|>", "<|SYSTEM_TOKEN|>", "<|USER_TOKEN|>", "<|CHATBOT_TOKEN|>"]
    bos_token: "<BOS_TOKEN>"
    answer: "<|START_RESPONSE|>{text}<|END_RESPONSE|>"
  cohere2-moe:
    template: cohere2-moe.jinja
    control_tokens: ["<|START_OF_TURN_TOKEN|>", "<|SYSTEM_TOKEN|>", "<|USER_TOKEN|>", "<|CHATBOT_TOKEN|>"]
    bos_token: "<BOS_TOKEN>"
    answer: "<|START_TEXT|>{text}<|END_TEXT|>"
