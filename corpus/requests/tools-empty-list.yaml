title: An empty list of tools is served or clearly refused
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools: []
emission:
  text: Noted.
expect:
  content: Noted.
