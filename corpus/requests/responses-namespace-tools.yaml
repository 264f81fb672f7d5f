title: The tools of a namespace arrive, or are clearly refused
note: Codex sends the tools of each MCP server in this way.
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/24295"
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
  text: Noted.
expect:
  content: Noted.
