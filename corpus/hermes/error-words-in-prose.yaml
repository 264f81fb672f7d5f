title: An answer that starts with "Error:" is ordinary content
dialect: hermes
level: contract
origin: constructed
emission:
  text: "Error: the harbour is closed today."
expect:
  content: "Error: the harbour is closed today."
  finish_reason: stop
