# Checked against IFM's template (in llama.cpp's models/templates), and the parsers of llama.cpp, vLLM and SGLang.
title: K2 Horizon key and value tags
call_markers:
  - "<ifm|tool_calls>"
  - "</ifm|tool_calls>"
  - "<ifm|tool_call>"
  - "</ifm|tool_call>"
  - "<ifm|arg_key>"
  - "</ifm|arg_key>"
  - "<ifm|arg_value>"
  - "</ifm|arg_value>"
reasoning: {open: "<ifm|think>", close: "</ifm|think>"}
tokens:
  - "<ifm|tool_calls>"
  - "</ifm|tool_calls>"
  - "<ifm|tool_call>"
  - "</ifm|tool_call>"
  - "<ifm|arg_key>"
  - "</ifm|arg_key>"
  - "<ifm|arg_value>"
  - "</ifm|arg_value>"
  - "<ifm|think>"
  - "</ifm|think>"
  - "<ifm|think_fast>"
  - "</ifm|think_fast>"
  - "<ifm|think_faster>"
  - "</ifm|think_faster>"
end_tokens: ["<|ifm|im_end|>"]
control: |-
  <ifm|tool_calls>
  <ifm|tool_call>get_weather
  <ifm|arg_key>city</ifm|arg_key>
  <ifm|arg_value>Oslo</ifm|arg_value>
  </ifm|tool_call>
  </ifm|tool_calls>
profiles:
  k2-horizon:
    template: k2-horizon.jinja
    control_tokens: ["<|ifm|im_start|>"]
    thought: "{text}</ifm|think>"
