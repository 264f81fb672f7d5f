title: A call without arguments has an empty object
dialect: hermes
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/28806
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  chunks: [
    "<tool_call>", "\n", '{"', "name", '":', ' "', "list", "_cities", '",', ' "', "arguments", '":', " {}",
    "}\n", "</tool_call>",
  ]
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
