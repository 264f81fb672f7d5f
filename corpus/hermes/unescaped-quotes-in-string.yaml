title: Unescaped quotes inside a string do not cut the value short
note: The report was closed with the decision to keep the text, since any repair is a guess.
dialect: hermes
level: recovery
origin: reconstructed
source: https://github.com/minpeter/ai-sdk-tool-call-middleware/issues/306
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: &text |-
    <tool_call>
    {"name": "save_note", "arguments": {"text": "Label it "fragile" please"}}
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - tool_calls:
      - {name: save_note, arguments: {text: 'Label it "fragile" please'}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: save_note, arguments: '{"text": "Label it "fragile" please"}'}
    finish_reason: tool_calls
  - error: true
