title: Characters that take several tokens arrive whole
note: A tokenizer with no entry for these characters writes them byte by byte.
dialect: cohere
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|START_RESPONSE|>Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.<|END_RESPONSE|>
expect:
  content: Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.
  finish_reason: stop
