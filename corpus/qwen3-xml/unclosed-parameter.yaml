title: The end of the function closes an open parameter
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/ollama/ollama/issues/18563
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: &text |-
    <tool_call>
    <function=save_note>
    <parameter=text>
    Water the ferns.
    </function>
    </tool_call>
expect:
  - tool_calls:
      - {name: save_note, arguments: {text: Water the ferns.}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
