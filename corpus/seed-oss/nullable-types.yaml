title: A list of types gives the number or the null that was written
dialect: seed-oss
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
  text: |-
    <seed:tool_call>
    <function=set_range>
    <parameter=high>9</parameter>
    <parameter=low>null</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: set_range, arguments: {high: 9, low: null}}
  finish_reason: tool_calls
