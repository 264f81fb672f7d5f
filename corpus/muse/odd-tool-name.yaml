title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: mcp__Files-v2__read
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: |2-
     to=mcp__Files-v2__read<|message|><atem:function_calls>
    <atem:invoke name="mcp__Files-v2__read">
    <atem:parameter name="path">a.txt</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
