title: A plain answer
request:
  messages:
    - role: user
      content: What is the capital of France? Answer in one sentence.
hope: {says: [Paris]}
