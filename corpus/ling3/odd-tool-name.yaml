title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: ling3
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
    <tool_call>mcp__Files-v2__read
    <arg_key>path</arg_key>
    <arg_value>a.txt</arg_value>
    </tool_call>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
