title: A system message after a user turn reaches the model
note: Many models' templates have no place for it, so a refusal is a skip.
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
    - {role: system, content: Plan mode is on.}
emission:
  text: The makefile names a compiler that is not installed.
expect:
  content: The makefile names a compiler that is not installed.
  finish_reason: stop
upstream:
  texts: [Plan mode is on.]
