title: Content as a list of text parts, in three roles
request:
  messages:
    - role: system
      content: [{type: text, text: Answer in one sentence.}]
    - role: user
      content: [{type: text, text: My cat is called Pepper.}]
    - role: assistant
      content: [{type: text, text: That is a good name.}]
    - role: user
      content:
        - {type: text, text: "Remind me:"}
        - {type: text, text: what is my cat called?}
hope: {says: [Pepper]}
