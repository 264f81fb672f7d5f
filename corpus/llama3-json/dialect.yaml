title: Llama 3.1 to 3.3 JSON calls, which need no marker
call_markers: ["<|python_tag|>"]
tokens: ["<|python_tag|>"]
end_tokens: ["<|eot_id|>", "<|eom_id|>"]
control: |-
  {"name": "get_weather", "parameters": {"city": "Oslo"}}
profiles:
  llama3.1:
    template: llama3.1.jinja
    control_tokens: ["<|start_header_id|>", "<|end_header_id|>", "<|python_tag|>"]
    bos_token: <|begin_of_text|>
