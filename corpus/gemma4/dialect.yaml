title: Gemma 4 calls and thought channel
call_markers: ["<|tool_call>", "<tool_call|>", '<|"|>']
reasoning: {open: "<|channel>thought", close: "<channel|>"}
tokens: ["<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", '<|"|>']
end_tokens: ["<turn|>", "<|tool_response>"]
control: <|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
profiles:
  gemma4:
    template: gemma4.jinja
    control_tokens: ["<|turn>", "<|tool>", "<tool|>", "<|think|>", "<tool_response|>"]
    special_tokens: ["<|channel>", "<channel|>", "<|tool_call>", "<tool_call|>", '<|"|>']
    bos_token: <bos>
    call_end_token: <|tool_response>
