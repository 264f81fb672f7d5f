title: An f-string with nothing to fill in is a string
dialect: pythonic
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: '[find_seed(plant=f''borage'')]'
expect:
  tool_calls:
    - name: find_seed
      arguments: {plant: borage}
  finish_reason: tool_calls
