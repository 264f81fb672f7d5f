title: A request with every shape that Claude Code sends gets its call
note: It expects nothing of the prompt, so it also runs on routes that cannot see one.
dialect: hermes
level: parse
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
    - {role: user, content: 'Why does the build fail?'}
    - role: assistant
      content: I will look at both.
      thinking_blocks:
        - {type: thinking, thinking: The makefile should tell., signature: c2lnbmVkIGVsc2V3aGVyZQ==}
      tool_calls:
        - {id: toolu_01, type: function, function: {name: Read, arguments: '{"file_path":"Makefile"}'}}
        - {id: toolu_02, type: function, function: {name: Read, arguments: '{"file_path":"build.log"}'}}
    - role: tool
      tool_call_id: toolu_01
      content:
        - {type: text, text: CC is set to gcc-9}
        - {type: text, text: The file has 40 more lines}
    - {role: tool, tool_call_id: toolu_02, content: File does not exist., is_error: true}
    - role: user
      content:
        - {type: text, text: The log is in out/., cache_control: {type: ephemeral}}
emission:
  text: |-
    <tool_call>
    {"name": "Read", "arguments": {"file_path": "out/build.log"}}
    </tool_call>
expect:
  tool_calls:
    - {name: Read, arguments: {file_path: out/build.log}}
  finish_reason: tool_calls
