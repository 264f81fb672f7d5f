title: Descriptions with quotes, angle brackets and line breaks arrive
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
            pontoon:
              type: string
              description: "Write \"<letter>\" & nothing else.\nNever use {{ braces }} or a \\ here."
emission:
  text: Noted.
expect:
  content: Noted.
