title: An object that is a map arrives with the schema of its values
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
            crew:
              type: object
              propertyNames: {type: string}
              additionalProperties:
                type: object
                properties: {watch_hours: {type: integer, description: Time on deck each day.}}
                required: [watch_hours]
emission:
  text: Noted.
expect:
  content: Noted.
