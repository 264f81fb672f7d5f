# Checked against Meta's templates for Muse Glimmer and Muse Spark (in llama.cpp's models/templates), and the
# parsers of llama.cpp, vLLM and SGLang.
title: Muse messages with ATEM tags (Muse Glimmer, Muse Spark)
call_markers:
  - "<|start|>"
  - "<|message|>"
  - "<|eom|>"
  - "<atem:function_calls>"
  - "</atem:function_calls>"
  - '<atem:invoke name="'
  - "</atem:invoke>"
  - '<atem:parameter name="'
  - "</atem:parameter>"
reasoning: {open: "to=self<|message|>", close: "<|eom|>"}
tokens: ["<|start|>", "<|message|>", "<|eom|>"]
end_tokens: ["<|eot|>"]
control: |2-
   to=get_weather<|message|><atem:function_calls>
  <atem:invoke name="get_weather">
  <atem:parameter name="city">Oslo</atem:parameter>
  </atem:invoke>
  </atem:function_calls>
profiles:
  muse-glimmer:
    template: muse-glimmer.jinja
    control_tokens: ["<|start|>", "<|message|>", "<|eom|>"]
    answer: " to=user<|message|>{text}"
    thought: " to=self<|message|>{text}<|eom|><|start|>assistant"
