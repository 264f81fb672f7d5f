title: Seed-OSS tagged calls
call_markers:
  - "<seed:tool_call>"
  - "</seed:tool_call>"
  - "<function="
  - "</function>"
  - "<parameter="
  - "</parameter>"
reasoning: {open: "<seed:think>", close: "</seed:think>"}
tokens:
  - "<seed:tool_call>"
  - "</seed:tool_call>"
  - "<seed:think>"
  - "</seed:think>"
  - "<seed:cot_budget_reflect>"
  - "</seed:cot_budget_reflect>"
end_tokens: ["<seed:eos>"]
control: |-
  <seed:tool_call>
  <function=get_weather>
  <parameter=city>Oslo</parameter>
  </function>
  </seed:tool_call>
profiles:
  seed-oss:
    template: seed-oss.jinja
    control_tokens: ["<seed:bos>"]
  pre-opened:
    template: pre-opened.jinja
    control_tokens: ["<seed:bos>"]
