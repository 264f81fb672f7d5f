title: An integer beyond 2^53 keeps every digit
dialect: hunyuan-v4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: <tool_calls:opensource><tool_call:opensource>get_order<arg_key:opensource>id</arg_key:opensource><arg_value:opensource>9007199254740993</arg_value:opensource></tool_call:opensource></tool_calls:opensource>
expect:
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
