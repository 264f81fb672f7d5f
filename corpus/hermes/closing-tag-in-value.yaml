title: A closing tag inside a string value is data
dialect: hermes
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/45167
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <tool_call>
    {"name": "save_note", "arguments": {"text": "Each call ends with </tool_call> on its own line."}}
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Each call ends with </tool_call> on its own line."}}
  finish_reason: tool_calls
