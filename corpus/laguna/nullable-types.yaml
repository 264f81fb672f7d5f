title: A list of types gives the number or the null that was written
dialect: laguna
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_range
        parameters:
          type: object
          properties: {high: {type: [integer, "null"]}, low: {type: [integer, "null"]}}
          required: [high, low]
emission:
  text: <tool_call>set_range<arg_key>high</arg_key><arg_value>9</arg_value><arg_key>low</arg_key><arg_value>null</arg_value></tool_call>
expect:
  tool_calls:
    - {name: set_range, arguments: {high: 9, low: null}}
  finish_reason: tool_calls
