title: Text that only starts like a stop sequence is released
dialect: hermes
level: contract
origin: constructed
request:
  stop: THE END
emission:
  chunks: [Read, " THE", " E", SSAY, " to", " THE", " E"]
expect:
  content: Read THE ESSAY to THE E
  finish_reason: stop
