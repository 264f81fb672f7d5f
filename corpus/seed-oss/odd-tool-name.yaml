title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: seed-oss
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files-v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: |-
    <seed:tool_call>
    <function=mcp__Files-v2__read>
    <parameter=path>a.txt</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
