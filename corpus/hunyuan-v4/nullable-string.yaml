title: Digits in a nullable string stay a string
dialect: hunyuan-v4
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
  text: <tool_calls:opensource><tool_call:opensource>find_area<arg_key:opensource>code</arg_key:opensource><arg_value:opensource>4711</arg_value:opensource></tool_call:opensource></tool_calls:opensource>
expect:
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
