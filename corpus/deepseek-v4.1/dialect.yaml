title: DeepSeek V4.1 DSML, with a space in every tag
call_markers: ["｜DSML｜"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["｜DSML｜", "<think>", "</think>"]
end_tokens: ["<｜end▁of▁sentence｜>"]
control: |-
  <｜DSML｜ calls>
  <｜DSML｜ invoke name="get_weather">
  <｜DSML｜ parameter name="city" string="true">Oslo</｜DSML｜ parameter>
  </｜DSML｜ invoke>
  </｜DSML｜ calls>
profiles:
  deepseek-v4.1:
    template: deepseek-v4.1.jinja
    control_tokens: ["<｜System｜>", "<｜User｜>", "<｜Assistant｜>"]
    bos_token: "<｜begin▁of▁sentence｜>"
