title: An integer beyond 2^53 keeps every digit
dialect: ling3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    <tool_call>get_order
    <arg_key>id</arg_key>
    <arg_value>9007199254740993</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
