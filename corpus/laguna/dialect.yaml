title: Laguna key and value tags
call_markers: ["<tool_call>", "</tool_call>", "<arg_key>", "</arg_key>", "<arg_value>", "</arg_value>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<tool_call>", "</tool_call>", "<think>", "</think>"]
end_tokens: ["</assistant>"]
control: |-
  <tool_call>get_weather<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
profiles:
  laguna:
    template: laguna.jinja
    control_tokens: ["<assistant>"]
