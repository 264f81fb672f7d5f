title: DeepSeek V4 DSML
call_markers: ["｜DSML｜"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["｜DSML｜", "<think>", "</think>"]
end_tokens: ["<｜end▁of▁sentence｜>"]
control: |-
  <｜DSML｜tool_calls>
  <｜DSML｜invoke name="get_weather">
  <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
  </｜DSML｜invoke>
  </｜DSML｜tool_calls>
profiles:
  deepseek-v4:
    template: deepseek-v4.jinja
    control_tokens: ["<｜User｜>", "<｜Assistant｜>"]
    bos_token: "<｜begin▁of▁sentence｜>"
