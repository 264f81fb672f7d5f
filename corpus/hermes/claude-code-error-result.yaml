title: A result that is marked as an error reaches the model
dialect: hermes
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: Read
        description: Reads a file.
        parameters:
          $schema: http://json-schema.org/draft-07/schema#
          type: object
          properties: {file_path: {type: string}}
          required: [file_path]
          additionalProperties: false
  messages:
    - {role: user, content: 'Why does the build fail?'}
    - role: assistant
      content: null
      tool_calls:
        - {id: toolu_01, type: function, function: {name: Read, arguments: '{"file_path":"Makefile"}'}}
        - {id: toolu_02, type: function, function: {name: Read, arguments: '{"file_path":"build.log"}'}}
    - {role: tool, tool_call_id: toolu_01, content: CC is set to gcc-9, is_error: false}
    - {role: tool, tool_call_id: toolu_02, content: File does not exist., is_error: true}
emission:
  text: The makefile names a compiler that is not installed.
expect:
  content: The makefile names a compiler that is not installed.
  finish_reason: stop
upstream:
  tool_history: true
