title: Windows paths and a regular expression in an earlier call keep their backslashes
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - id: call00001
          type: function
          function: {name: write_log, arguments: '{"folder": "C:\\new\\tides\\users", "matching": "^\\d+\\.\\w*$"}'}
    - {role: tool, tool_call_id: call00001, content: The entry was stored.}
  tools:
    - type: function
      function:
        name: write_log
        description: Adds an entry to the logbook.
        parameters: {type: object, properties: {}, additionalProperties: true}
emission:
  text: Noted.
expect:
  content: Noted.
