title: A value of 3,000 characters arrives whole
dialect: mistral-json
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: '[TOOL_CALLS][{"name": "save_note", "arguments": {"text": "Day 1: Alta expects clear skies, with wind from the north at 4 knots.\nDay 2: Bergen expects light rain, with wind from the east at 11 knots.\nDay 3: Cadiz expects thick fog, with wind from the south at 18 knots.\nDay 4: Dover expects broken cloud, with wind from the west at 25 knots.\nDay 5: Esbjerg expects steady drizzle, with wind from the northwest at 9 knots.\nDay 6: Faro expects passing showers, with wind from the north at 16 knots.\nDay 7: Genoa expects hazy sunshine, with wind from the east at 23 knots.\nDay 8: Hull expects clear skies, with wind from the south at 7 knots.\nDay 9: Izmir expects light rain, with wind from the west at 14 knots.\nDay 10: Jaffa expects thick fog, with wind from the northwest at 21 knots.\nDay 11: Kiel expects broken cloud, with wind from the north at 5 knots.\nDay 12: Leith expects steady drizzle, with wind from the east at 12 knots.\nDay 13: Malmo expects passing showers, with wind from the south at 19 knots.\nDay 14: Nantes expects hazy sunshine, with wind from the west at 26 knots.\nDay 15: Oban expects clear skies, with wind from the northwest at 10 knots.\nDay 16: Porto expects light rain, with wind from the north at 17 knots.\nDay 17: Quimper expects thick fog, with wind from the east at 24 knots.\nDay 18: Riga expects broken cloud, with wind from the south at 8 knots.\nDay 19: Split expects steady drizzle, with wind from the west at 15 knots.\nDay 20: Alta expects passing showers, with wind from the northwest at 22 knots.\nDay 21: Bergen expects hazy sunshine, with wind from the north at 6 knots.\nDay 22: Cadiz expects clear skies, with wind from the east at 13 knots.\nDay 23: Dover expects light rain, with wind from the south at 20 knots.\nDay 24: Esbjerg expects thick fog, with wind from the west at 4 knots.\nDay 25: Faro expects broken cloud, with wind from the northwest at 11 knots.\nDay 26: Genoa expects steady drizzle, with wind from the north at 18 knots.\nDay 27: Hull expects passing showers, with wind from the east at 25 knots.\nDay 28: Izmir expects hazy sunshine, with wind from the south at 9 knots.\nDay 29: Jaffa expects clear skies, with wind from the west at 16 knots.\nDay 30: Kiel expects light rain, with wind from the northwest at 23 knots.\nDay 31: Leith expects thick fog, with wind from the north at 7 knots.\nDay 32: Malmo expects broken cloud, with wind from the east at 14 knots.\nDay 33: Nantes expects steady drizzle, with wind from the south at 21 knots.\nDay 34: Oban expects passing showers, with wind from the west at 5 knots.\nDay 35: Porto expects hazy sunshine, with wind from the northwest at 12 knots.\nDay 36: Quimper expects clear skies, with wind from the north at 19 knots.\nDay 37: Riga expects light rain, with wind from the east at 26 knots.\nDay 38: Split expects thick fog, with wind from the south at 10 knots.\nDay 39: Alta expects broken cloud, with wind from the west at 17 knots.\nDay 40: Bergen expects steady drizzle, with wind from the northwest at 24 knots.\nDay 41: Cadiz expects passing showers, with wind from the north at 8 knots."}, "id": "h3Kd82Lqa"}]'
expect:
  tool_calls:
    - name: save_note
      arguments:
        text: |-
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
          Day 18: Riga expects broken cloud, with wind from the south at 8 knots.
          Day 19: Split expects steady drizzle, with wind from the west at 15 knots.
          Day 20: Alta expects passing showers, with wind from the northwest at 22 knots.
          Day 21: Bergen expects hazy sunshine, with wind from the north at 6 knots.
          Day 22: Cadiz expects clear skies, with wind from the east at 13 knots.
          Day 23: Dover expects light rain, with wind from the south at 20 knots.
          Day 24: Esbjerg expects thick fog, with wind from the west at 4 knots.
          Day 25: Faro expects broken cloud, with wind from the northwest at 11 knots.
          Day 26: Genoa expects steady drizzle, with wind from the north at 18 knots.
          Day 27: Hull expects passing showers, with wind from the east at 25 knots.
          Day 28: Izmir expects hazy sunshine, with wind from the south at 9 knots.
          Day 29: Jaffa expects clear skies, with wind from the west at 16 knots.
          Day 30: Kiel expects light rain, with wind from the northwest at 23 knots.
          Day 31: Leith expects thick fog, with wind from the north at 7 knots.
          Day 32: Malmo expects broken cloud, with wind from the east at 14 knots.
          Day 33: Nantes expects steady drizzle, with wind from the south at 21 knots.
          Day 34: Oban expects passing showers, with wind from the west at 5 knots.
          Day 35: Porto expects hazy sunshine, with wind from the northwest at 12 knots.
          Day 36: Quimper expects clear skies, with wind from the north at 19 knots.
          Day 37: Riga expects light rain, with wind from the east at 26 knots.
          Day 38: Split expects thick fog, with wind from the south at 10 knots.
          Day 39: Alta expects broken cloud, with wind from the west at 17 knots.
          Day 40: Bergen expects steady drizzle, with wind from the northwest at 24 knots.
          Day 41: Cadiz expects passing showers, with wind from the north at 8 knots.
  finish_reason: tool_calls
