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
