title: Parameters called tool_name and parameters are not taken for the call's own
dialect: cohere
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: start_job
        parameters:
          type: object
          properties: {parameters: {type: string}, tool_name: {type: string}}
          required: [parameters, tool_name]
emission:
  text: |-
    <|START_ACTION|>[
        {"tool_call_id": "0", "tool_name": "start_job", "parameters": {"parameters": "--fast", "tool_name": "backup"}}
    ]<|END_ACTION|>
expect:
  tool_calls:
    - {name: start_job, arguments: {parameters: "--fast", tool_name: backup}}
  finish_reason: tool_calls
