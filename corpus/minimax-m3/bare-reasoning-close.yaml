title: A turn that starts with the closing tag has no reasoning
note: In its default mode the model writes this when it chooses not to think.
dialect: minimax-m3
level: parse
origin: constructed
emission:
  text: </mm:think>Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
