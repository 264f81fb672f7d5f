title: A tool name may hold capitals, digits and double underscores
dialect: olmo3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files_v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: <function_calls>mcp__Files_v2__read(path="a.txt")</function_calls>
expect:
  tool_calls:
    - {name: mcp__Files_v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
