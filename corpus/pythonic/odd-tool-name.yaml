title: A tool name may hold capitals, digits and double underscores
dialect: pythonic
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files_v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: '[mcp__Files_v2__read(path="a.txt")]'
expect:
  tool_calls:
    - {name: mcp__Files_v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
