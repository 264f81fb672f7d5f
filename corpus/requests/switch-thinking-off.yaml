title: A template switch that turns thinking off reaches the model
level: contract
origin: constructed
request:
  chat_template_kwargs: {enable_thinking: false}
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
  text: Noted.
expect:
  content: Noted.
