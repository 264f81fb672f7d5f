title: Text that shares a message with results reaches the model after them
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
    - {role: tool, tool_call_id: toolu_01, content: CC is set to gcc-9}
    - {role: tool, tool_call_id: toolu_02, content: gcc-9 was not found}
    - role: user
      content:
        - {type: text, text: Do not change any file.}
emission:
  text: The makefile names a compiler that is not installed.
expect:
  content: The makefile names a compiler that is not installed.
  finish_reason: stop
upstream:
  tool_history: true
  texts: [CC is set to gcc-9, gcc-9 was not found, Do not change any file.]
