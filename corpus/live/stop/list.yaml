title: One of several stop sequences spans tokens
request:
  messages:
    - role: user
      content: Count from 1 to 9, with commas between the numbers.
  stop: [END, "4, 5", "4,5"]
needs: [ending]
contrast: {without: [stop], needs: [stop-sequence]}
