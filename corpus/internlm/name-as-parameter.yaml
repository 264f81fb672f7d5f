title: Parameters called name and arguments are not taken for the call's own
dialect: internlm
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
    <|action_start|><|plugin|>
    {"name": "start_job", "parameters": {"arguments": "--fast", "name": "backup"}}<|action_end|>
expect:
  tool_calls:
    - {name: start_job, arguments: {arguments: --fast, name: backup}}
  finish_reason: tool_calls
