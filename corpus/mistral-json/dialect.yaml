title: Mistral JSON lists (7B v0.3, Nemo, Ministral 8B)
call_markers: ["[TOOL_CALLS]"]
tokens: ["[TOOL_CALLS]"]
end_tokens: ["</s>"]
control: |-
  [TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}}]
profiles:
  mistral-nemo:
    template: mistral-nemo.jinja
    control_tokens: ["[INST]", "[/INST]", "[TOOL_RESULTS]", "[/TOOL_RESULTS]", "[TOOL_CALLS]"]
    bos_token: "<s>"
    control: |-
      [TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}, "id": "call00001"}]
