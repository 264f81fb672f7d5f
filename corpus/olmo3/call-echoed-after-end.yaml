title: A copy of the call after its end token is neither content nor a second call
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
  text: <function_calls>find_seed(plant='borage')</function_calls>find_seed(plant='borage')</function_calls>
expect:
  tool_calls:
    - name: find_seed
      arguments: {plant: borage}
  finish_reason: tool_calls
