title: FunctionGemma calls
call_markers: ["<start_function_call>", "<end_function_call>", "<escape>"]
tokens: ["<start_function_call>", "<end_function_call>", "<escape>"]
end_tokens: ["<end_of_turn>", "<start_function_response>"]
control: |-
  <start_function_call>call:get_weather{city:<escape>Oslo<escape>}<end_function_call>
profiles:
  functiongemma:
    template: functiongemma.jinja
    control_tokens: ["<start_of_turn>"]
    bos_token: "<bos>"
    call_end_token: "<start_function_response>"
