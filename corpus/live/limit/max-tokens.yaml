title: max_tokens ends a long answer
request:
  messages:
    - role: user
      content: Count from 1 to 200, with commas between the numbers.
  max_tokens: 16
needs: [limit]
