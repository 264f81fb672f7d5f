title: MiniMax M3 nested elements
call_markers: ["]<]minimax[>[", "<tool_call>", "</tool_call>"]
reasoning: {open: "<mm:think>", close: "</mm:think>"}
tokens: ["]<]minimax[>[", "<tool_call>", "</tool_call>", "<mm:think>", "</mm:think>"]
end_tokens: ["[e~["]
control: |-
  ]<]minimax[>[<tool_call>
  ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Oslo]<]minimax[>[</city>]<]minimax[>[</invoke>
  ]<]minimax[>[</tool_call>
profiles:
  adaptive:
    template: adaptive.jinja
    control_tokens: ["]~b]"]
  pre-opened:
    template: pre-opened.jinja
    control_tokens: ["]~b]"]
