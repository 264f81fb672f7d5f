title: Angle brackets, ampersands and entities in a value are not decoded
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
    <parameter name="text"><b>a &amp; b</b> && c < d</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: "<b>a &amp; b</b> && c < d"}}
  finish_reason: tool_calls
