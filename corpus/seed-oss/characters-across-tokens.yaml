title: Characters that take several tokens arrive whole
note: A tokenizer with no entry for these characters writes them byte by byte.
dialect: seed-oss
level: contract
origin: constructed
emission:
  text: Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.
expect:
  content: Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.
  finish_reason: stop
