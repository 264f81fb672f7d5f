# Checked against OpenBMB's template (in llama.cpp's models/templates), and the parsers of llama.cpp, vLLM,
# SGLang and mlx-lm. The four tags are control tokens: https://github.com/qualcomm/GenieX/pull/1462
# The param tags are no call markers, since C# comments have the same.
title: MiniCPM5 function and param tags
call_markers: ['<function name="', "</function>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<function", "</function>", "<param", "</param>", "<think>", "</think>"]
end_tokens: ["<|im_end|>"]
control: |-
  <function name="get_weather"><param name="city">Oslo</param></function>
profiles:
  minicpm5:
    template: minicpm5.jinja
    control_tokens: ["<|im_start|>", "<function", "</function>", "<param", "</param>"]
