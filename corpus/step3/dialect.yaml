# Checked against the parsers of vLLM and SGLang. The maker's template was not seen.
title: Step 3 invoke tags
call_markers:
  - "<｜tool_calls_begin｜>"
  - "<｜tool_call_begin｜>"
  - "<｜tool_sep｜>"
  - "<｜tool_call_end｜>"
  - "<｜tool_calls_end｜>"
  - '<steptml:invoke name="'
  - "</steptml:invoke>"
reasoning: {open: "<think>", close: "</think>"}
tokens:
  - "<｜tool_calls_begin｜>"
  - "<｜tool_call_begin｜>"
  - "<｜tool_sep｜>"
  - "<｜tool_call_end｜>"
  - "<｜tool_calls_end｜>"
  - "<think>"
  - "</think>"
end_tokens: ["<|EOT|>"]
control: |-
  <｜tool_calls_begin｜>
  <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="get_weather">
  <steptml:parameter name="city">Oslo</steptml:parameter>
  </steptml:invoke><｜tool_call_end｜>
  <｜tool_calls_end｜>
profiles:
  step3:
    template: step3.jinja
    control_tokens: ["<|BOT|>"]
