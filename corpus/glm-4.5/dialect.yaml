title: GLM 4.5 and 4.6 key and value tags
call_markers: ["<tool_call>", "</tool_call>", "<arg_key>", "</arg_key>", "<arg_value>", "</arg_value>"]
reasoning: {open: "<think>", close: "</think>"}
tokens:
  - "<tool_call>"
  - "</tool_call>"
  - "<arg_key>"
  - "</arg_key>"
  - "<arg_value>"
  - "</arg_value>"
  - "<think>"
  - "</think>"
end_tokens: ["<|user|>", "<|observation|>"]
control: |-
  <tool_call>get_weather
  <arg_key>city</arg_key>
  <arg_value>Oslo</arg_value>
  </tool_call>
profiles:
  glm-4.5:
    template: glm-4.5.jinja
    control_tokens: ["<|system|>", "<|assistant|>"]
    call_end_token: "<|observation|>"
