# Checked against SGLang's parser/beam.py and llama.cpp's common/parsers/harmony-xml.cpp (at 35fcb15d). The
# maker's template was not seen.
title: Beam messages with parameter tags
call_markers:
  - "<|start|>"
  - "<|channel|>"
  - "<|constrain|>"
  - "<|message|>"
  - "<|end|>"
  - '<rfl:parameter name="'
  - "</rfl:parameter>"
reasoning: {open: "<|channel|>analysis<|message|>", close: "<|end|>"}
tokens: ["<|start|>", "<|channel|>", "<|constrain|>", "<|message|>", "<|end|>"]
end_tokens: ["<|return|>", "<|call|>"]
control: |2-
   to=get_weather<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="city">
  Oslo
  </rfl:parameter>
profiles:
  beam:
    template: beam.jinja
    control_tokens: ["<|start|>", "<|channel|>", "<|constrain|>", "<|message|>", "<|end|>"]
    call_end_token: <|call|>
    answer: <|channel|>final<|message|>{text}
    thought: <|channel|>analysis<|message|>{text}<|end|><|start|>assistant
