title: A stray header addressed to the assistant does not hide the call
dialect: harmony
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: '<|channel|>commentary to=assistant<|channel|>commentary to=functions.find_seed <|constrain|>json<|message|>{"plant": "borage"}'
expect:
  tool_calls:
    - name: find_seed
      arguments: {plant: borage}
  finish_reason: tool_calls
