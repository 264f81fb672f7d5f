title: An answer that came with reasoning can be sent back
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
emission:
  reasoning: Think of the moon.
  text: Leave at first light.
expect:
  - {reasoning: Think of the moon., content: Leave at first light.}
  - {content: Leave at first light., warning: The reasoning that the backend returned did not reach the client.}
next:
  - user: "And how about the way home?"
    emission:
      reasoning: Clear.
      text: Noted.
    expect:
      - {reasoning: Clear., content: Noted.}
      - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
