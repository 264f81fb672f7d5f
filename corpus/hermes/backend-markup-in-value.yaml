title: Markup and escapes in a backend call's arguments are data
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  calls:
    - id: call_a1
      type: function
      function: {name: save_note, arguments: '{"text": "<think>a</think>\n\"b\" \\ </tool_call>"}'}
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "<think>a</think>\n\"b\" \\ </tool_call>"}}
  finish_reason: tool_calls
