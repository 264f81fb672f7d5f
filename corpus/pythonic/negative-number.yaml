title: A negative number is a value
dialect: pythonic
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/15462
request:
  tools:
    - type: function
      function:
        name: set_freezer
        parameters: {type: object, properties: {degrees: {type: integer}}, required: [degrees]}
emission:
  text: "[set_freezer(degrees=-18)]"
expect:
  tool_calls:
    - {name: set_freezer, arguments: {degrees: -18}}
  finish_reason: tool_calls
