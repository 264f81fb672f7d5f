title: A call that starts the answer and lacks only its opening marker is a call
dialect: functiongemma
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: call:find_seed{plant:<escape>borage<escape>}<end_function_call>
expect:
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
    finish_reason: tool_calls
  - content: call:find_seed{plant:<escape>borage<escape>}<end_function_call>
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - content: call:find_seed{plant:borage}
    finish_reason: stop
    without_healing: true
