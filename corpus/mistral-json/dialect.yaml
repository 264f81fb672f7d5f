title: Mistral JSON lists (7B v0.3, Nemo, Ministral 8B)
call_markers: ["[TOOL_CALLS]"]
tokens: ["[TOOL_CALLS]"]
end_tokens: ["</s>"]
control: |-
  [TOOL_CALLS][{"name": "get_weather", "arguments": {"city": "Oslo"}}]
