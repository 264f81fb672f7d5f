title: An earlier call whose arguments are a list is served or clearly refused
level: contract
origin: reconstructed
source: "https://github.com/MoonshotAI/kimi-cli/pull/2196"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: write_log, arguments: '["anchor", "weighed"]'}}]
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
