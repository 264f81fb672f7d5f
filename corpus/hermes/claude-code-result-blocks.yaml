title: A result that is a list of blocks reaches the model whole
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
    - role: tool
      tool_call_id: toolu_01
      cache_control: {type: ephemeral}
      content:
        - {type: text, text: CC is set to gcc-9}
        - {type: text, text: The file has 40 more lines}
emission:
  text: The makefile names a compiler that is not installed.
expect:
  content: The makefile names a compiler that is not installed.
  finish_reason: stop
upstream:
  texts: [CC is set to gcc-9, The file has 40 more lines]
