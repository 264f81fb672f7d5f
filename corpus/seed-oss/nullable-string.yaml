title: Digits in a nullable string stay a string
dialect: seed-oss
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
    <seed:tool_call>
    <function=find_area>
    <parameter=code>4711</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
