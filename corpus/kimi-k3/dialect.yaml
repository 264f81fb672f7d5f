title: Kimi K3 elements
call_markers: ["<|open|>", "<|close|>", "<|sep|>"]
reasoning: {open: "<|open|>think<|sep|>", close: "<|close|>think<|sep|>"}
tokens: ["<|open|>", "<|close|>", "<|sep|>"]
end_tokens: ["<|end_of_msg|>"]
control: |-
  <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="get_weather" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
profiles:
  kimi-k3:
    template: kimi-k3.jinja
    word_tokens: [think, response]
    answer: "{text}<|close|>response<|sep|><|close|>message<|sep|>"
    thought: "{text}<|close|>think<|sep|><|open|>response<|sep|>"
