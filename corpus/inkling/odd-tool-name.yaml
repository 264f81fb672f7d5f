title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: inkling
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files-v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: mcp__Files-v2__read<|content_invoke_tool_json|>{"name":"mcp__Files-v2__read","args":{"path":"a.txt"}}<|end_message|>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
