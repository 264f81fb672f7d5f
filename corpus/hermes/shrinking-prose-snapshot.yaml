title: A snapshot that shrinks and grows back repeats no words
dialect: hermes
level: contract
origin: constructed
emission:
  snapshots: [Bring a coat, Bring, Bring a coat and boots.]
expect:
  - content: Bring a coat and boots.
    finish_reason: stop
  - error: true
