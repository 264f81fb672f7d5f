title: A pattern with non-capturing groups, alternatives and a lazy repeat is served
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
          properties: {heading: {type: string, pattern: '^(?:north|south)(?:-(?:east|west))?.*?\bdeg$'}}
emission:
  text: Noted.
expect:
  content: Noted.
