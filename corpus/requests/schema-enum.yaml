title: The values of an enum arrive
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: set_sail
        description: Hoists canvas.
        parameters:
          type: object
          properties: {canvas_kind: {type: string, enum: [spinnaker, genoa, trysail]}}
          required: [canvas_kind]
emission:
  text: Noted.
expect:
  content: Noted.
