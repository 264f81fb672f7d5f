title: A raw newline inside a JSON string is kept as a newline
note: The strict JSON reader refused the call.
dialect: hermes
level: recovery
origin: reconstructed
source: https://github.com/minpeter/ai-sdk-tool-call-middleware/issues/298
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <tool_call>
    {"name": "save_note", "arguments": {"text": "Eggs
    Flour"}}
    </tool_call>
expect:
  - tool_calls:
      - {name: save_note, arguments: {text: "Eggs\nFlour"}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: save_note, arguments: "{\"text\": \"Eggs\nFlour\"}"}
    finish_reason: tool_calls
    without_healing: true
