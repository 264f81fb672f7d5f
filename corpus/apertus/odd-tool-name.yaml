title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: apertus
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files-v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: '<|tools_prefix|>[{"mcp__Files-v2__read": {"path": "a.txt"}}]<|tools_suffix|>'
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
