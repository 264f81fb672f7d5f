title: The effort minimal is served or clearly refused
level: contract
origin: reconstructed
source: "https://github.com/smg-project/smg/pull/1876"
api: chat
request:
  reasoning_effort: minimal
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
