title: An integer beyond 2^53 keeps every digit
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |2-
     to=get_order<|message|><atem:function_calls>
    <atem:invoke name="get_order">
    <atem:parameter name="id">9007199254740993</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
