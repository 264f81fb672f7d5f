title: Digits in a string parameter stay a string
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
    <atem:parameter name="text">90210</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "90210"}}
  finish_reason: tool_calls
