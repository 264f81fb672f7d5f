title: DeepSeek V3 and R1 calls, with fenced JSON arguments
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
  <｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get_weather
  ```json
  {"city": "Oslo"}
  ```<｜tool▁call▁end｜><｜tool▁calls▁end｜>
profiles:
  deepseek-v3:
    template: deepseek-v3.jinja
    control_tokens: ["<｜User｜>", "<｜Assistant｜>"]
    bos_token: "<｜begin▁of▁sentence｜>"
