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
