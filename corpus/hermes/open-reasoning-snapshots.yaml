title: A think block that the prompt opened holds in every snapshot
dialect: hermes
level: parse
origin: constructed
emission:
  snapshots:
    - It is
    - |-
      It is cold.
      </th
    - |-
      It is cold.
      </think>

      Bring
    - |-
      It is cold.
      </think>

      Bring a coat.
  reasoning_open: true
expect:
  reasoning: It is cold.
  content: Bring a coat.
  finish_reason: stop
