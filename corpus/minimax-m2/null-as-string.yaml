title: The word null in a string parameter stays a string
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="save_note">
    <parameter name="text">null</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
