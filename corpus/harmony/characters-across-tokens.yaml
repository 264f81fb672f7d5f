title: Characters that take several tokens arrive whole
note: A tokenizer with no entry for these characters writes them byte by byte.
dialect: harmony
level: parse
origin: constructed
emission:
  text: <|channel|>final<|message|>Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.
expect:
  content: Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.
  finish_reason: stop
