title: A parameter may be named after a Python keyword
note: This is no valid Python, so a parser built on Python's own may leave it as text.
dialect: pythonic
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_train
        parameters: {type: object, properties: {from: {type: string}, to: {type: string}}, required: [from, to]}
emission:
  text: '[find_train(from="Oslo", to="Bergen")]'
expect:
  - tool_calls:
      - {name: find_train, arguments: {from: Oslo, to: Bergen}}
    finish_reason: tool_calls
  - content: '[find_train(from="Oslo", to="Bergen")]'
    finish_reason: stop
