title: A pattern with an escaped slash and hyphen, inside a list, is served
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/18226"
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
            lockers:
              type: array
              items: {type: object, properties: {shelf: {type: string, pattern: '^[a-z\-]+\/[0-9]{1,3}$'}}}
emission:
  text: Noted.
expect:
  content: Noted.
