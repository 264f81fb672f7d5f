title: A tool name may hold capitals, digits and double underscores
dialect: lfm2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files_v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: <|tool_call_start|>[mcp__Files_v2__read(path='a.txt')]<|tool_call_end|>
expect:
  tool_calls:
    - {name: mcp__Files_v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
