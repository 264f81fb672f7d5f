title: A tool loop in the whole shape of opencode's requests is served
note: As opencode 1.19 writes them for an OpenAI-compatible provider.
level: contract
origin: constructed
modes: [streamed]
request:
  max_tokens: 32000
  tool_choice: auto
  stream_options: {include_usage: true}
  messages:
    - {role: system, content: Never round a depth upwards.}
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters:
          $schema: https://json-schema.org/draft/2020-12/schema
          type: object
          properties:
            harbour: {type: string}
            days: {type: integer, exclusiveMinimum: 0, maximum: 9007199254740991}
          required: [harbour]
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
next:
  - results: [High water comes at dawn.]
    emission: {text: Noted.}
    expect: {content: Noted.}
