title: Mistral named calls (Small 3.2, Devstral 2, Ministral 3)
call_markers: ["[TOOL_CALLS]", "[CALL_ID]"]
reasoning: {open: "[THINK]", close: "[/THINK]"}
tokens: ["[TOOL_CALLS]", "[CALL_ID]", "[ARGS]", "[THINK]", "[/THINK]"]
end_tokens: ["</s>"]
control: |-
  [TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}
profiles:
  ministral-3:
    template: ministral-3.jinja
    control_tokens: ["[SYSTEM_PROMPT]", "[/SYSTEM_PROMPT]", "[INST]", "[/INST]", "[TOOL_RESULTS]", "[/TOOL_RESULTS]", "[TOOL_CALLS]", "[ARGS]", "[CALL_ID]", "[THINK]", "[/THINK]"]
    bos_token: "<s>"
