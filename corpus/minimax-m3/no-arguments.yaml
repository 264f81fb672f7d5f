title: A call without arguments has an empty object
dialect: minimax-m3
level: parse
origin: reconstructed
source: https://github.com/leehack/llamadart/issues/408
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: |-
    <mm:think>Get the list.</mm:think>]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="list_cities">]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  reasoning: Get the list.
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
