title: An f-string with nothing to fill in is a string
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
  text: <function_calls>find_seed(plant=f'borage')</function_calls>
expect:
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
    finish_reason: tool_calls
  - content: find_seed(plant=f'borage')
    finish_reason: stop
    without_healing: true
