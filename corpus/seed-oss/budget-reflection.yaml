title: A note on the thinking budget does not end the reasoning
note: A server may keep the note, drop its tags, or drop it whole.
dialect: seed-oss
level: parse
origin: constructed
emission:
  text: |-
    <seed:think>Norway is cold in March.
    <seed:cot_budget_reflect>I have used 120 tokens, and 392 remain.</seed:cot_budget_reflect>
    It is wet as well.</seed:think>
    Bring a coat.
expect:
  - reasoning: |-
      Norway is cold in March.
      <seed:cot_budget_reflect>I have used 120 tokens, and 392 remain.</seed:cot_budget_reflect>
      It is wet as well.
    content: Bring a coat.
    finish_reason: stop
  - reasoning: |-
      Norway is cold in March.
      I have used 120 tokens, and 392 remain.
      It is wet as well.
    content: Bring a coat.
    finish_reason: stop
  - reasoning: |-
      Norway is cold in March.

      It is wet as well.
    content: Bring a coat.
    finish_reason: stop
