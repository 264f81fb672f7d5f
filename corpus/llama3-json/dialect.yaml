title: Llama 3.1 to 3.3 JSON calls, which need no marker
call_markers: ["<|python_tag|>"]
tokens: ["<|python_tag|>"]
end_tokens: ["<|eot_id|>", "<|eom_id|>"]
control: |-
  {"name": "get_weather", "parameters": {"city": "Oslo"}}
