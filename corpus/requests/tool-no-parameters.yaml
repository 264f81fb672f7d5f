title: A tool with no parameters key is served
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - {type: function, function: {name: read_clock, description: Gives the time on board.}}
emission:
  text: Noted.
expect:
  content: Noted.
