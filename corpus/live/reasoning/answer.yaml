title: Reasoning comes apart from the answer
request:
  messages:
    - role: user
      content: A train leaves at 9:40 and takes 95 minutes. When does it arrive?
needs: [reasoning]
hope: {says: [11:15]}
