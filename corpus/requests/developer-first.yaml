title: A developer message reaches the model
level: contract
origin: constructed
request:
  messages:
    - {role: developer, content: Never round a depth upwards.}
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
  text: Noted.
expect:
  content: Noted.
