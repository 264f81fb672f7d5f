title: A call that starts the answer and lacks only its opening marker is a call
dialect: olmo3
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: find_seed(plant='borage')</function_calls>
expect:
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
    finish_reason: tool_calls
  - content: find_seed(plant='borage')</function_calls>
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
  - content: find_seed(plant='borage')
    finish_reason: stop
    without_healing: true
