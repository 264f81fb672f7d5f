title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: functiongemma
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files-v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: <start_function_call>call:mcp__Files-v2__read{path:<escape>a.txt<escape>}<end_function_call>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
