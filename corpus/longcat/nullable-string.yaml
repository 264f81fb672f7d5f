title: Digits in a nullable string stay a string
dialect: longcat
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
    <longcat_tool_call>find_area
    <longcat_arg_key>code</longcat_arg_key>
    <longcat_arg_value>4711</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
