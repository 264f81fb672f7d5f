title: Parameters named like the methods of a mapping arrive
note: "In Jinja, `properties.items` is then the parameter and no longer the method."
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
            items: {type: array, items: {type: string}, description: Stores to be delivered.}
            keys: {type: integer, description: Gate fobs wanted.}
            values: {type: string, description: Insured sums.}
            get: {type: string, description: Who fetches the post.}
emission:
  text: Noted.
expect:
  content: Noted.
