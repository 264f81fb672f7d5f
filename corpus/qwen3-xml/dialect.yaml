title: Qwen tagged calls (Qwen3-Coder, Qwen3.5 and later, Nemotron 3, Step 3.5)
call_markers: ["<tool_call>", "</tool_call>", "<function=", "</function>", "<parameter=", "</parameter>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<tool_call>", "</tool_call>", "<think>", "</think>"]
end_tokens: ["<|im_end|>"]
control: |-
  <tool_call>
  <function=get_weather>
  <parameter=city>
  Oslo
  </parameter>
  </function>
  </tool_call>
profiles:
  qwen3-coder:
    template: qwen3-coder.jinja
    control_tokens: ["<|im_start|>"]
  qwen3.5:
    template: qwen3.5.jinja
    control_tokens: ["<|im_start|>"]
  self-opened:
    # No released model is known to leave the block to itself, but a fine-tune or an edited template may.
    template: self-opened.jinja
    control_tokens: ["<|im_start|>"]
