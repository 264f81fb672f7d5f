title: A const arrives
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/11444"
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
          properties: {pontoon: {const: visitors_quay}, revision: {type: integer, const: 417}}
emission:
  text: Noted.
expect:
  content: Noted.
