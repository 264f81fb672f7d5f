title: A property whose type is a list arrives with each type
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: log_depth
        description: Writes a sounding in the book.
        parameters:
          type: object
          properties: {fathoms: {type: [integer, "null"], description: Left blank when the line finds no bottom.}}
          required: [fathoms]
emission:
  text: Noted.
expect:
  content: Noted.
