title: reasoning_effort reaches the model
level: contract
origin: constructed
request:
  reasoning_effort: high
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters:
          type: object
          properties: {harbour: {type: string, description: Name of the place on the chart.}}
          required: [harbour]
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
