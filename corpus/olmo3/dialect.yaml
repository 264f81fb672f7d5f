title: OLMo 3 Python calls, one to a line
call_markers: ["<function_calls>", "</function_calls>"]
tokens: ["<function_calls>", "</function_calls>"]
end_tokens: ["<|im_end|>"]
control: |-
  <function_calls>get_weather(city="Oslo")</function_calls>
profiles:
  olmo-3:
    template: olmo-3.jinja
    control_tokens: ["<|im_start|>"]
