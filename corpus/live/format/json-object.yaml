title: json_object gives JSON and nothing else
request:
  messages:
    - role: user
      content: Give the capital of France as JSON, with the one key "capital".
  response_format: {type: json_object}
needs: [ending]
hope: {says: [Paris]}
