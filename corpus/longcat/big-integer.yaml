title: An integer beyond 2^53 keeps every digit
dialect: longcat
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    <longcat_tool_call>get_order
    <longcat_arg_key>id</longcat_arg_key>
    <longcat_arg_value>9007199254740993</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
