title: MiniMax M2 invoke tags
call_markers: ["<minimax:tool_call>", "</minimax:tool_call>", '<invoke name="', "</invoke>"]
reasoning: {open: "<think>", close: "</think>"}
tokens: ["<minimax:tool_call>", "</minimax:tool_call>", "<think>", "</think>"]
end_tokens: ["[e~["]
control: |-
  <minimax:tool_call>
  <invoke name="get_weather">
  <parameter name="city">Oslo</parameter>
  </invoke>
  </minimax:tool_call>
profiles:
  minimax-m2:
    template: minimax-m2.jinja
    control_tokens: ["]~b]"]
