title: System and developer messages each reach the model once
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: Answer in one line.}
    - {role: developer, content: Give degrees in Celsius.}
    - {role: user, content: "What should I wear in Oslo?"}
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
upstream:
  texts: [Answer in one line., Give degrees in Celsius., "What should I wear in Oslo?"]
