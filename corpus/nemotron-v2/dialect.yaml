# Checked against NVIDIA's template (in llama.cpp's models/templates) and Dynamo's parser.
title: Nemotron Nano 2 JSON lists
call_markers: ["<TOOLCALL>", "</TOOLCALL>"]
reasoning: {open: "<think>", close: "</think>"}
end_tokens: ["<SPECIAL_12>"]
control: |
  <TOOLCALL>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]</TOOLCALL>
profiles:
  nemotron-nano-v2:
    template: nemotron-nano-v2.jinja
    control_tokens: ["<SPECIAL_10>", "<SPECIAL_11>"]
