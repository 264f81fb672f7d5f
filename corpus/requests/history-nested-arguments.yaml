title: Objects and lists in an earlier call arrive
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
          function:
            name: write_log
            arguments: '{"legs": [{"towards": "Utsira", "marks": ["cairn", "beacon"]}, {"towards": "Fedje", "marks": []}], "engine": {"coolant": {"celsius": 83}}}'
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
