title: An input of 30 KB in an earlier call arrives whole
note: Agents write whole files in one call.
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content:
        - type: tool_use
          id: call00001
          name: write_log
          input:
            body: {$repeat: 800, text: "Entry {n}: wind steady, all is well.\n"}
    - {role: user, content: [{type: tool_result, tool_use_id: call00001, content: The entry was stored.}]}
  tools:
    - name: write_log
      description: Adds an entry to the logbook.
      input_schema: {type: object, properties: {body: {type: string}}}
emission:
  text: Noted.
expect:
  content: Noted.
