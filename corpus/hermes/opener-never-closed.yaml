title: Paragraphs after an opening tag that never closes are released
dialect: hermes
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <tool_call>
    Day 1: Alta expects clear skies, with wind from the north at 4 knots.
    Day 2: Bergen expects light rain, with wind from the east at 11 knots.
    Day 3: Cadiz expects thick fog, with wind from the south at 18 knots.
    Day 4: Dover expects broken cloud, with wind from the west at 25 knots.
    Day 5: Esbjerg expects steady drizzle, with wind from the northwest at 9 knots.
    Day 6: Faro expects passing showers, with wind from the north at 16 knots.
    Day 7: Genoa expects hazy sunshine, with wind from the east at 23 knots.
    Day 8: Hull expects clear skies, with wind from the south at 7 knots.
    Day 9: Izmir expects light rain, with wind from the west at 14 knots.
    Day 10: Jaffa expects thick fog, with wind from the northwest at 21 knots.
    Day 11: Kiel expects broken cloud, with wind from the north at 5 knots.
    Day 12: Leith expects steady drizzle, with wind from the east at 12 knots.
    Day 13: Malmo expects passing showers, with wind from the south at 19 knots.
    Day 14: Nantes expects hazy sunshine, with wind from the west at 26 knots.
    Day 15: Oban expects clear skies, with wind from the northwest at 10 knots.
    Day 16: Porto expects light rain, with wind from the north at 17 knots.
    Day 17: Quimper expects thick fog, with wind from the east at 24 knots.
expect:
  content: *text
  finish_reason: stop
