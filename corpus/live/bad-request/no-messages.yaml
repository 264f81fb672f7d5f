title: An empty list of messages gets a 4xx
request:
  messages: []
invalid: true
