title: A closing tag that is whole but for its last bracket is held back from the value
note: The unfinished tag was streamed as the end of a shell command, and the arguments never closed.
dialect: deepseek-v4
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/45877
request:
  tools:
    - type: function
      function:
        name: run_shell
        parameters: {type: object, properties: {command: {type: string}}, required: [command]}
emission:
  chunks:
    - Build it first.
    - "</think>"
    - "\n\n<｜DSML｜tool_calls>\n<｜DSML｜invoke name=\"run_shell\">\n"
    - '<｜DSML｜parameter name="command" string="true">'
    - "make docs 2>&1"
    - "</"
    - "｜DSML｜"
    - parameter
    - ">\n"
    - "</｜DSML｜invoke>\n</｜DSML｜tool_calls>"
  reasoning_open: true
expect:
  reasoning: Build it first.
  tool_calls:
    - {name: run_shell, arguments: {command: "make docs 2>&1"}}
  finish_reason: tool_calls
