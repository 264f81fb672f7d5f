title: A closing value tag that is followed by more words is data
note: The value ended at the first such tag, and the rest leaked into the content.
dialect: glm-4.7
level: recovery
origin: reconstructed
source: https://github.com/local-inference-lab/vllm/pull/639
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: &text <tool_call>save_note<arg_key>text</arg_key><arg_value>End each value with </arg_value> and go on.</arg_value></tool_call>
expect:
  - tool_calls:
      - {name: save_note, arguments: {text: "End each value with </arg_value> and go on."}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
