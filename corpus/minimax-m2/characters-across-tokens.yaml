title: Characters that take several tokens arrive whole
note: A tokenizer with no entry for these characters writes them byte by byte.
dialect: minimax-m2
level: parse
origin: constructed
emission:
  text: |-
    Think first.
    </think>

    Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.
  reasoning_open: true
expect:
  reasoning: Think first.
  content: Crab 🦀, clef 𝄞, kanji 𠮷 and 龘.
  finish_reason: stop
