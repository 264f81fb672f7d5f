title: A tool whose parameters are an empty object is served
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama-vscode/pull/67"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools: [{type: function, function: {name: read_clock, description: Gives the time on board., parameters: {}}}]
emission:
  text: Noted.
expect:
  content: Noted.
