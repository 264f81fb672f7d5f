title: Digits in a nullable string stay a string
dialect: ling3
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
  text: |-
    <tool_call>find_area
    <arg_key>code</arg_key>
    <arg_value>4711</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
