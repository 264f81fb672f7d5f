title: Snapshots of the whole text so far become deltas
dialect: hermes
level: contract
origin: constructed
emission:
  snapshots: [Bring, Bring a, Bring a coat.]
expect:
  content: Bring a coat.
  finish_reason: stop
