title: Digits in a nullable string stay a string
dialect: minicpm5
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
  text: <function name="find_area"><param name="code">4711</param></function>
expect:
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
