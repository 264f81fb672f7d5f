title: Parameters called name and arguments are not taken for the call's own
dialect: inkling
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
  text: start_job<|content_invoke_tool_json|>{"name":"start_job","args":{"arguments":"--fast","name":"backup"}}<|end_message|>
expect:
  tool_calls:
    - {name: start_job, arguments: {arguments: --fast, name: backup}}
  finish_reason: tool_calls
