title: An effort arrives when a summary is asked for too
level: contract
origin: reconstructed
source: "https://github.com/sgl-project/sglang/pull/33529"
api: responses
request:
  reasoning: {effort: high, summary: auto}
  input:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
