title: A longer answer, which also times the generation
request:
  messages:
    - role: user
      content: Describe how bread is made, in one paragraph.
