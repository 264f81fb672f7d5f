title: A parameter may be named after a Python keyword
note: >-
  This is no valid Python, so a parser built on Python's own may leave it as text. Left as text, it may lose
  its special tokens.
dialect: olmo3
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_train
        parameters: {type: object, properties: {from: {type: string}, to: {type: string}}, required: [from, to]}
emission:
  text: &text <function_calls>find_train(from="Oslo", to="Bergen")</function_calls>
expect:
  - tool_calls:
      - {name: find_train, arguments: {from: Oslo, to: Bergen}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: find_train(from="Oslo", to="Bergen")
    finish_reason: stop
