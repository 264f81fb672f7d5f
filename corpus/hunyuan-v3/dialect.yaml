# Checked against Tencent's template (in llama.cpp's models/templates), and the parsers of vLLM and SGLang.
title: Hunyuan 3 key and value tags (Hy3)
call_markers:
  - "<tool_calls:opensource>"
  - "</tool_calls:opensource>"
  - "<tool_call:opensource>"
  - "</tool_call:opensource>"
  - "<tool_sep:opensource>"
  - "<arg_key:opensource>"
  - "</arg_key:opensource>"
  - "<arg_value:opensource>"
  - "</arg_value:opensource>"
reasoning: {open: "<think:opensource>", close: "</think:opensource>"}
tokens:
  - "<tool_calls:opensource>"
  - "</tool_calls:opensource>"
  - "<tool_call:opensource>"
  - "</tool_call:opensource>"
  - "<tool_sep:opensource>"
  - "<arg_key:opensource>"
  - "</arg_key:opensource>"
  - "<arg_value:opensource>"
  - "</arg_value:opensource>"
  - "<think:opensource>"
  - "</think:opensource>"
end_tokens: ["<｜hy_eos:opensource｜>"]
control: |-
  <tool_calls:opensource>
  <tool_call:opensource>get_weather<tool_sep:opensource>
  <arg_key:opensource>city</arg_key:opensource>
  <arg_value:opensource>Oslo</arg_value:opensource>
  </tool_call:opensource>
  </tool_calls:opensource>
profiles:
  hy3:
    template: hy3.jinja
    control_tokens:
      - "<｜hy_begin_of_sentence:opensource｜>"
      - "<｜hy_User:opensource｜>"
      - "<｜hy_Assistant:opensource｜>"
    tokenizer_config: {token_suffix: ":opensource"}
