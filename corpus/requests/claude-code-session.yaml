title: A tool loop in the whole shape of Claude Code's requests is served
note: >-
  As Claude Code 2.1 writes them for a model that it does not know, less the late system message and
  context_management, which it leaves out once they are refused. It asks for reasoning, but not to be shown it.
level: contract
origin: constructed
api: messages
modes: [streamed]
request:
  system:
    - {type: text, text: You are the navigator., cache_control: {type: ephemeral}}
    - {type: text, text: Never round a depth upwards., cache_control: {type: ephemeral}}
  metadata: {user_id: '{"device_id":"deck-41","session_id":"voyage-north"}'}
  thinking: {type: adaptive, display: omitted}
  output_config: {effort: high}
  messages:
    - role: user
      content:
        - {type: text, text: The open chart is Sognefjord.}
        - {type: text, text: "When can we sail?", cache_control: {type: ephemeral}}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema:
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        properties:
          harbour: {type: string, maxLength: 80}
          days: {type: integer, exclusiveMinimum: 0, maximum: 9007199254740991}
        required: [harbour]
        additionalProperties: false
emission:
  reasoning: Ask the almanac.
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  - {reasoning: Ask the almanac., tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]}
  - tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
next:
  - results: [High water comes at dawn.]
    emission: {reasoning: Clear., text: Noted.}
    expect: [{reasoning: Clear., content: Noted.}, {content: Noted.}]
