title: Lists with large and nested bounds are served
level: contract
origin: reconstructed
source: "https://github.com/AtomicBot-ai/Atomic-Chat/pull/272"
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
            routes:
              type: array
              items: {type: array, items: {type: string, maxLength: 900}, maxItems: 400}
              minItems: 1
              maxItems: 5000
emission:
  text: Noted.
expect:
  content: Noted.
