title: Parameter names with hyphens, dots, brackets and spaces arrive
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
            "-n": {type: integer}
            hull.colour: {type: string}
            "filter[flag]": {type: string}
            $top: {type: integer}
            home port: {type: string}
emission:
  text: Noted.
expect:
  content: Noted.
