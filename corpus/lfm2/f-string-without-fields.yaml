title: An f-string with nothing to fill in is a string
dialect: lfm2
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/34237
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: <|tool_call_start|>[find_seed(plant=f'borage')]<|tool_call_end|>
expect:
  - tool_calls:
      - name: find_seed
        arguments: {plant: borage}
    finish_reason: tool_calls
  - content: '[find_seed(plant=f''borage'')]'
    finish_reason: stop
    without_healing: true
