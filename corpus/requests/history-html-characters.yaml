title: Angle brackets, ampersands and apostrophes in an earlier call are not escaped for HTML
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
          function: {name: write_log, arguments: '{"remark": "<b>Skipper''s note</b> wind > 20 && rising"}'}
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
