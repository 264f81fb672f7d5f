title: Characters of several bytes come through whole
request:
  messages:
    - {role: user, content: "Repeat exactly: Tromsø 東京 🌧"}
hope: {says: [Tromsø, 東京]}
