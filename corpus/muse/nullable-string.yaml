title: Digits in a nullable string stay a string
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_area
        parameters:
          type: object
          properties: {code: {anyOf: [{type: string}, {type: "null"}]}}
          required: [code]
emission:
  text: |2-
     to=find_area<|message|><atem:function_calls>
    <atem:invoke name="find_area">
    <atem:parameter name="code">4711</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
