title: Text parts of system, user and assistant messages reach the model in order
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: [{type: text, text: Answer in one line.}]}
    - {role: user, content: [{type: text, text: I land in Oslo.}, {type: text, text: It will be March.}]}
    - {role: assistant, content: [{type: text, text: "Noted, thank you."}]}
    - {role: user, content: [{type: text, text: "What should I wear?"}]}
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
upstream:
  texts: [Answer in one line., I land in Oslo., It will be March., "Noted, thank you.", "What should I wear?"]
