title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: hunyuan-v3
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
    <tool_calls:opensource>
    <tool_call:opensource>mcp__Files-v2__read<tool_sep:opensource>
    <arg_key:opensource>path</arg_key:opensource>
    <arg_value:opensource>a.txt</arg_value:opensource>
    </tool_call:opensource>
    </tool_calls:opensource>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
