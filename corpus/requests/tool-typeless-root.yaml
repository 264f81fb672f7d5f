title: A tool whose schema has properties and no type is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: reconstructed
source: "https://github.com/farion1231/cc-switch/issues/5490"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_clock
        description: Gives the time on board.
        parameters: {properties: {zone_offset: {type: integer, description: Hours from Greenwich.}}}
emission:
  text: Noted.
expect:
  content: Noted.
