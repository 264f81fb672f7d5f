title: A schema that is eight objects deep arrives whole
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
            vessel:
              type: object
              properties:
                hull:
                  type: object
                  properties:
                    deck:
                      type: object
                      properties:
                        cabin:
                          type: object
                          properties:
                            locker:
                              type: object
                              properties:
                                bulkhead:
                                  type: object
                                  properties:
                                    frame:
                                      type: object
                                      properties:
                                        plate:
                                          type: object
                                          properties:
                                            rivet_count: {type: integer, description: Counted at the last survey.}
                                          required: [rivet_count]
emission:
  text: Noted.
expect:
  content: Noted.
