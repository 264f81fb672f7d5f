title: A tool whose schema is a $ref at the root is served or clearly refused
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
          $ref: "#/$defs/Query"
          $defs:
            Query: {type: object, properties: {zone_offset: {type: integer, description: Hours from Greenwich.}}}
emission:
  text: Noted.
expect:
  content: Noted.
