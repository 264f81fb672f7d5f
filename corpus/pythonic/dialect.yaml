title: Python call lists (Llama 4)
call_markers: ["<|python_start|>", "<|python_end|>"]
tokens: ["<|python_start|>", "<|python_end|>"]
end_tokens: ["<|eot|>", "<|eom|>"]
control: |-
  [get_weather(city="Oslo")]
profiles:
  llama-4:
    template: llama-4.jinja
    control_tokens: ["<|header_start|>", "<|header_end|>", "<|python_start|>", "<|python_end|>"]
    bos_token: "<|begin_of_text|>"
