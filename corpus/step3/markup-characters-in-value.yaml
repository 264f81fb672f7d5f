title: Angle brackets, ampersands and entities in a value are not decoded
dialect: step3
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/31547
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
    <｜tool_calls_begin｜>
    <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="save_note">
    <steptml:parameter name="text"><b>a &amp; b</b> && c < d</steptml:parameter>
    </steptml:invoke><｜tool_call_end｜>
    <｜tool_calls_end｜>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: save_note, arguments: {text: <b>a &amp; b</b> && c < d}}
  finish_reason: tool_calls
