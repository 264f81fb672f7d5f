title: FunctionGemma calls
call_markers: ["<start_function_call>", "<end_function_call>", "<escape>"]
tokens: ["<start_function_call>", "<end_function_call>", "<escape>"]
end_tokens: ["<end_of_turn>", "<start_function_response>"]
control: |-
  <start_function_call>call:get_weather{city:<escape>Oslo<escape>}<end_function_call>
