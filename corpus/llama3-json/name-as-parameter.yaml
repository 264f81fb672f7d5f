title: Parameters called name and parameters are not taken for the call's own
dialect: llama3-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: start_job
        parameters:
          type: object
          properties: {parameters: {type: string}, name: {type: string}}
          required: [parameters, name]
emission:
  text: '{"name": "start_job", "parameters": {"parameters": "--fast", "name": "backup"}}'
expect:
  tool_calls:
    - {name: start_job, arguments: {parameters: "--fast", name: backup}}
  finish_reason: tool_calls
