# Checked against the parsers and grammars of vLLM and SGLang. The maker's template was not seen.
title: Hunyuan 4 key and value tags (Hy4)
call_markers:
  - "<tool_calls:opensource>"
  - "</tool_calls:opensource>"
  - "<tool_call:opensource>"
  - "</tool_call:opensource>"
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
  - "<arg_key:opensource>"
  - "</arg_key:opensource>"
  - "<arg_value:opensource>"
  - "</arg_value:opensource>"
  - "<think:opensource>"
  - "</think:opensource>"
end_tokens: ["<｜hy_end:opensource｜>"]
control: |-
  <tool_calls:opensource><tool_call:opensource>get_weather<arg_key:opensource>city</arg_key:opensource><arg_value:opensource>Oslo</arg_value:opensource></tool_call:opensource></tool_calls:opensource>
profiles:
  hy4:
    template: hy4.jinja
    control_tokens: ["<｜hy_start:opensource｜>", "<｜hy_middle:opensource｜>"]
