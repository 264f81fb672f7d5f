title: Signed thinking in the history is accepted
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
      thinking_blocks:
        - {type: thinking, thinking: The makefile should tell., signature: c2lnbmVkIGVsc2V3aGVyZQ==}
      tool_calls:
        - {id: toolu_01, type: function, function: {name: Read, arguments: '{"file_path":"Makefile"}'}}
    - {role: tool, tool_call_id: toolu_01, content: CC is set to gcc-9}
emission:
  text: The makefile names a compiler that is not installed.
expect:
  content: The makefile names a compiler that is not installed.
  finish_reason: stop
upstream:
  tool_history: true
