title: A tool whose schema has a type and no properties is served
level: contract
origin: reconstructed
source: "https://github.com/elie222/rakazo/issues/851"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function: {name: read_clock, description: Gives the time on board., parameters: {type: object}}
emission:
  text: Noted.
expect:
  content: Noted.
