title: A tuple whose items are a list is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters:
          type: object
          properties:
            position:
              type: array
              items: [{type: number, description: Degrees north.}, {type: string, description: Name of the datum.}]
emission:
  text: Noted.
expect:
  content: Noted.
