title: The effort xhigh reaches the model, or is clearly refused
level: contract
origin: reconstructed
source: "https://github.com/Hmbown/Codewhale/issues/2169"
request:
  reasoning_effort: xhigh
  messages:
    - {role: user, content: "When can we sail?"}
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
