title: A call to a tool of a namespace has its own name and the namespace
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/issues/46737"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      name: read_clock
      description: Gives the time on board.
      parameters: {type: object, properties: {}}
      strict: false
    - type: namespace
      name: mcp__almanac
      description: Tables for the coast.
      tools:
        - type: function
          name: read_tide
          description: Gives the next high water at a port.
          parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
          strict: false
        - type: function
          name: read_moon
          description: Gives the phase for a night.
          parameters: {type: object, properties: {evening: {type: string}}}
          strict: false
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, namespace: mcp__almanac, arguments: {harbour: Bergen}}]
next:
  - {results: [High water comes at dawn.], emission: {text: Noted.}, expect: {content: Noted.}}
