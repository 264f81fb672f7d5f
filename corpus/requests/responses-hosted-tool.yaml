title: A function arrives beside a hosted tool, or the request is clearly refused
note: Codex offers web search by default.
level: contract
origin: reconstructed
source: "https://github.com/HarnessRouter/harnessrouter/issues/202"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
  tools:
    - {type: web_search}
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  text: Noted.
expect:
  content: Noted.
