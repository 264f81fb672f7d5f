title: An enum of numbers is served
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/10164"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {amperes: {type: number, enum: [6, 16, 32.5]}}}
emission:
  text: Noted.
expect:
  content: Noted.
