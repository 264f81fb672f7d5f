title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: beam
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
    <|channel|>analysis<|message|>Think first.<|end|><|start|>assistant to=mcp__Files-v2__read<|channel|>analysis <|constrain|>xml<|message|><rfl:parameter name="path">
    a.txt
    </rfl:parameter>
expect:
  reasoning: Think first.
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
