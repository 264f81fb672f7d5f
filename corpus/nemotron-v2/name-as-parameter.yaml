title: Parameters called name and arguments are not taken for the call's own
dialect: nemotron-v2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: start_job
        parameters:
          type: object
          properties: {arguments: {type: string}, name: {type: string}}
          required: [arguments, name]
emission:
  text: |-
    Think first.
    </think>

    <TOOLCALL>[{"name": "start_job", "arguments": {"arguments": "--fast", "name": "backup"}}]</TOOLCALL>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: start_job, arguments: {arguments: --fast, name: backup}}
  finish_reason: tool_calls
