title: String formats, known and unknown, are served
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
            arrives: {type: string, format: date-time}
            booking: {type: string, format: uuid}
            brochure: {type: string, format: uri}
            stay: {type: string, format: duration}
            crew_size: {type: integer, format: uint32}
            chart: {type: string, format: path}
emission:
  text: Noted.
expect:
  content: Noted.
