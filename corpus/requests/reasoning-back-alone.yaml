title: An earlier turn that has only reasoning is served
level: contract
origin: reconstructed
source: "https://github.com/NousResearch/hermes-agent/pull/80265"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: "", reasoning_content: The almanac will settle this.}
    - {role: user, content: "You were cut off, so go on."}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
