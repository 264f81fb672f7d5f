title: A system message in mid-conversation arrives in its place
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: You are the navigator.}
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: After breakfast.}
    - {role: system, content: "From here on, answer in knots."}
    - {role: user, content: "How fast will we go?"}
emission:
  text: Noted.
expect:
  content: Noted.
