title: True and False in boolean parameters are booleans
note: The template writes earlier calls this way.
dialect: seed-oss
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_lamp
        parameters:
          type: object
          properties: {dim: {type: boolean}, lit: {type: boolean}}
          required: [dim, lit]
emission:
  text: |-
    <seed:tool_call>
    <function=set_lamp>
    <parameter=dim>False</parameter>
    <parameter=lit>True</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: set_lamp, arguments: {dim: false, lit: true}}
  finish_reason: tool_calls
