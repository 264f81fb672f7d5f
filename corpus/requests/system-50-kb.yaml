title: A system prompt of 50 KB arrives whole
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: {$repeat: 1000, text: "Standing order {n}: keep a lookout, and log it all.\n"}}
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
