title: MiMo V2 tagged calls, with verbatim values
call_markers: ["<tool_call>", "</tool_call>", "<function=", "</function>", "<parameter=", "</parameter>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<tool_call>", "</tool_call>", "<think>", "</think>"]
end_tokens: ["<|im_end|>"]
control: <tool_call><function=get_weather><parameter=city>Oslo</parameter></function></tool_call>
profiles:
  mimo-v2:
    template: mimo-v2.jinja
    control_tokens: ["<|im_start|>"]
  pre-opened:
    template: pre-opened.jinja
    control_tokens: ["<|im_start|>"]
