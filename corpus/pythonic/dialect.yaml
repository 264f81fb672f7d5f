title: Python call lists (Llama 4)
call_markers: ["<|python_start|>", "<|python_end|>"]
tokens: ["<|python_start|>", "<|python_end|>"]
end_tokens: ["<|eot|>", "<|eom|>"]
control: |-
  [get_weather(city="Oslo")]
