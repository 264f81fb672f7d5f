title: Angle brackets, ampersands and entities in a value are not decoded
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |2-
     to=save_note<|message|><atem:function_calls>
    <atem:invoke name="save_note">
    <atem:parameter name="text"><b>a &amp; b</b> && c < d</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: <b>a &amp; b</b> && c < d}}
  finish_reason: tool_calls
