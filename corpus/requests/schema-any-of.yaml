title: Each branch of anyOf arrives
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: signal_ship
        description: Hails another craft.
        parameters:
          type: object
          properties:
            target:
              anyOf:
                - {type: string, description: A name to call aloud.}
                - type: object
                  properties: {mmsi: {type: integer, description: The nine-digit radio identity.}}
                  required: [mmsi]
          required: [target]
emission:
  text: Noted.
expect:
  content: Noted.
