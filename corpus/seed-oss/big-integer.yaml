title: An integer beyond 2^53 keeps every digit
dialect: seed-oss
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    <seed:tool_call>
    <function=get_order>
    <parameter=id>9007199254740993</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
