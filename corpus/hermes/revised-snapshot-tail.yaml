title: A half-decoded character at the end of a snapshot is held until it settles
dialect: hermes
level: contract
origin: constructed
emission:
  snapshots: [Sleet in Troms, "Sleet in Troms\uFFFD", Sleet in Tromsø, Sleet in Tromsø today.]
expect:
  - content: Sleet in Tromsø today.
    finish_reason: stop
  - content: "Sleet in Troms\uFFFD today."
    finish_reason: stop
