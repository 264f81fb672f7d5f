title: Indented source code in an earlier call keeps its spacing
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
          function:
            name: write_log
            arguments: '{"body": "def bearing(a, b):\n\tif a < b and b > 0:\n\t\treturn \"port & <aft>\"\n\n    # two kinds of indent\r\n"}'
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
