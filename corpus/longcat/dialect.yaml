# Checked against mlx-lm's tool_parsers/longcat.py, a second engine's port of Meituan's template and parser, and
# Meituan's README for LongCat-Flash-Thinking-2601. LongCat-Flash-Chat writes JSON between the same markers.
title: LongCat key and value tags (LongCat 2, Flash-Lite, Flash-Thinking-2601)
call_markers:
  - "<longcat_tool_call>"
  - "</longcat_tool_call>"
  - "<longcat_arg_key>"
  - "</longcat_arg_key>"
  - "<longcat_arg_value>"
  - "</longcat_arg_value>"
reasoning: {open: "<longcat_think>", close: "</longcat_think>"}
tokens:
  - "<longcat_tool_call>"
  - "</longcat_tool_call>"
  - "<longcat_arg_key>"
  - "</longcat_arg_key>"
  - "<longcat_arg_value>"
  - "</longcat_arg_value>"
  - "<longcat_think>"
  - "</longcat_think>"
end_tokens: ["</longcat_s>"]
control: |
  <longcat_tool_call>get_weather
  <longcat_arg_key>city</longcat_arg_key>
  <longcat_arg_value>Oslo</longcat_arg_value>
  </longcat_tool_call>
profiles:
  longcat:
    template: longcat.jinja
    control_tokens: ["<longcat_system>", "<longcat_user>", "<longcat_assistant>"]
