title: Quotes and backslashes in a value arrive as the model meant them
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
    <atem:parameter name="text">Say "hi", then open C:\new\table.txt</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: 'Say "hi", then open C:\new\table.txt'}}
  finish_reason: tool_calls
