title: A stop sequence ends the answer and is left out
request:
  messages:
    - role: user
      content: Name the days of the week in order, with commas between them.
  stop: Thursday
needs: [ending]
contrast: {without: [stop], needs: [stop-sequence]}
