title: A request with the fields that Claude Code sends gets its call
level: contract
origin: constructed
api: messages
request:
  system: [{type: text, text: Never round a depth upwards., cache_control: {type: ephemeral}}]
  metadata: {user_id: '{"device_id":"deck-41","session_id":"voyage-north"}'}
  thinking: {type: adaptive}
  output_config: {effort: high}
  context_management: {edits: [{type: clear_thinking_20251015, keep: all}]}
  messages:
    - role: user
      content:
        - {type: text, text: "<system-reminder>The chart on the table has changed.</system-reminder>"}
        - {type: text, text: "When can we sail?", cache_control: {type: ephemeral}}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  reasoning: Ask the almanac.
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  - {reasoning: Ask the almanac., tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]}
  - tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
    warning: The reasoning that the backend returned did not reach the client.
