# Checked against inclusionAI's template (in llama.cpp's models/templates), and the parsers of vLLM and SGLang.
title: Ling 3 key and value tags
call_markers: ["<tool_call>", "</tool_call>", "<arg_key>", "</arg_key>", "<arg_value>", "</arg_value>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<tool_call>", "</tool_call>", "<think>", "</think>"]
end_tokens: ["<|role_end|>"]
control: |-
  <tool_call>get_weather
  <arg_key>city</arg_key>
  <arg_value>Oslo</arg_value>
  </tool_call>
profiles:
  ling3:
    template: ling3.jinja
    control_tokens: ["<role>", "</role>"]
