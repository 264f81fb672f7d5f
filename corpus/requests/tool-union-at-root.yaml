title: A tool whose schema is a union at the root is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_clock
        description: Gives the time on board.
        parameters:
          type: object
          oneOf:
            - type: object
              properties: {zone_offset: {type: integer, description: Hours from Greenwich.}}
              required: [zone_offset]
            - type: object
              properties: {zone_label: {type: string, description: As the almanac prints it.}}
              required: [zone_label]
emission:
  text: Noted.
expect:
  content: Noted.
