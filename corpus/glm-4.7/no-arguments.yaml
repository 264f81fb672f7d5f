title: A call that is only a name has an empty object
dialect: glm-4.7
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/32097
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: List them first.</think><tool_call>list_cities</tool_call>
  reasoning_open: true
expect:
  reasoning: List them first.
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
