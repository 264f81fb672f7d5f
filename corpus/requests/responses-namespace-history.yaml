title: An earlier call to a tool of a namespace arrives
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/15921"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - type: function_call
      call_id: call00001
      name: read_tide
      arguments: '{"harbour": "Bergen"}'
      namespace: mcp__almanac
    - {type: function_call_output, call_id: call00001, output: High water comes at dawn.}
  tools:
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
  text: Noted.
expect:
  content: Noted.
