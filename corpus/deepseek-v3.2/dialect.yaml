title: DeepSeek V3.2 DSML
call_markers: ["｜DSML｜"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["｜DSML｜", "<think>", "</think>"]
end_tokens: ["<｜end▁of▁sentence｜>"]
control: |-
  <｜DSML｜function_calls>
  <｜DSML｜invoke name="get_weather">
  <｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>
  </｜DSML｜invoke>
  </｜DSML｜function_calls>
profiles:
  deepseek-v3.2:
    template: deepseek-v3.2.jinja
    control_tokens: ["<｜User｜>", "<｜Assistant｜>"]
    bos_token: "<｜begin▁of▁sentence｜>"
