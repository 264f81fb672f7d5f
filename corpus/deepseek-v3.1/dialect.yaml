title: DeepSeek V3.1 calls
call_markers:
  - "<｜tool▁calls▁begin｜>"
  - "<｜tool▁call▁begin｜>"
  - "<｜tool▁sep｜>"
  - "<｜tool▁call▁end｜>"
  - "<｜tool▁calls▁end｜>"
reasoning: {open: "<think>", close: "</think>"}
tokens:
  - "<｜tool▁calls▁begin｜>"
  - "<｜tool▁call▁begin｜>"
  - "<｜tool▁sep｜>"
  - "<｜tool▁call▁end｜>"
  - "<｜tool▁calls▁end｜>"
  - "<think>"
  - "</think>"
end_tokens: ["<｜end▁of▁sentence｜>"]
control: |-
  <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_weather<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>
profiles:
  deepseek-v3.1:
    template: deepseek-v3.1.jinja
    control_tokens: ["<｜User｜>", "<｜Assistant｜>"]
    bos_token: "<｜begin▁of▁sentence｜>"
