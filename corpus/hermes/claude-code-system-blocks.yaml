title: System blocks with cache marks all reach the model, in order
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
    - role: system
      content:
        - {type: text, text: You are a coding agent., cache_control: {type: ephemeral}}
        - {type: text, text: The project is in /srv/app., cache_control: {type: ephemeral}}
    - role: user
      content:
        - {type: text, text: <system-reminder>Today is Monday.</system-reminder>}
        - {type: text, text: 'Why does the build fail?', cache_control: {type: ephemeral}}
emission:
  text: The makefile names a compiler that is not installed.
expect:
  content: The makefile names a compiler that is not installed.
  finish_reason: stop
upstream:
  texts: [You are a coding agent., The project is in /srv/app., Today is Monday., Why does the build fail]
