title: A tool name may hold capitals, digits, hyphens and double underscores
dialect: deepseek-v4.1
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


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="mcp__Files-v2__read">
    <｜DSML｜ parameter name="path" string="true">a.txt</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: mcp__Files-v2__read, arguments: {path: a.txt}}
  finish_reason: tool_calls
