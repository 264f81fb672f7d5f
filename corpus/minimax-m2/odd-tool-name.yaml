title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: minimax-m2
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
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="mcp__Files-v2__read">
    <parameter name="path">a.txt</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
