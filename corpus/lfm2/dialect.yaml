title: LFM2 Python call lists
call_markers: ["<|tool_call_start|>", "<|tool_call_end|>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<|tool_call_start|>", "<|tool_call_end|>", "<think>", "</think>"]
end_tokens: ["<|im_end|>"]
control: |-
  <|tool_call_start|>[get_weather(city='Oslo')]<|tool_call_end|>
profiles:
  lfm2:
    template: lfm2.jinja
    control_tokens: ["<|im_start|>", "<|tool_list_start|>", "<|tool_list_end|>"]
    bos_token: "<|startoftext|>"
