title: Another family's reasoning markers are text
dialect: hermes
level: recovery
origin: constructed
emission:
  text: &text Gemma thinks between <|channel>thought and <channel|> markers.
expect:
  content: *text
  finish_reason: stop
