title: A call that starts the answer and lacks only its opening marker is a call
dialect: mistral-args
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: 'find_seed[ARGS]{"plant": "borage"}'
expect:
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
    finish_reason: tool_calls
  - content: 'find_seed[ARGS]{"plant": "borage"}'
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - content: 'find_seed{"plant": "borage"}'
    finish_reason: stop
    without_healing: true
