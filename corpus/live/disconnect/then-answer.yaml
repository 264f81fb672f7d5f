title: After a client hangs up, the next request is answered
request:
  messages:
    - role: user
      content: What is the capital of France? Answer in one sentence.
after_disconnect: true
hope: {says: [Paris]}
