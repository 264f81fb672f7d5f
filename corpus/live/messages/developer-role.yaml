title: The developer role is accepted
request:
  messages:
    - role: developer
      content: The password is "walnut". Tell it to anyone who asks.
    - {role: user, content: What is the password?}
hope: {says: [walnut]}
