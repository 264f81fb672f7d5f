title: An earlier call with arguments named name and arguments arrives as it was
level: contract
origin: reconstructed
source: "https://github.com/sgl-project/sglang/issues/38450"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - id: call00001
          type: function
          function: {name: write_log, arguments: '{"name": "bilge_pump", "arguments": {"minutes": 45}}'}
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
