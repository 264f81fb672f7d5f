title: The next request works after a client hangs up in an answer
dialect: hermes
level: contract
origin: constructed
after_disconnect: true
emission:
  text: &text |-
    Day 1: Alta expects clear skies, with wind from the north at 4 knots.
    Day 2: Bergen expects light rain, with wind from the east at 11 knots.
    Day 3: Cadiz expects thick fog, with wind from the south at 18 knots.
    Day 4: Dover expects broken cloud, with wind from the west at 25 knots.
    Day 5: Esbjerg expects steady drizzle, with wind from the northwest at 9 knots.
    Day 6: Faro expects passing showers, with wind from the north at 16 knots.
expect:
  content: *text
  finish_reason: stop
