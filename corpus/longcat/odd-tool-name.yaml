title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: longcat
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
    <longcat_tool_call>mcp__Files-v2__read
    <longcat_arg_key>path</longcat_arg_key>
    <longcat_arg_value>a.txt</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
