title: A call that starts with a type key and is followed by a question is recovered
note: The words after the object made the parser miss the call.
dialect: llama3-json
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/19024
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |-
    {"type": "function", "name": "list_cities", "parameters": {}}

    Shall I sort them too?
expect:
  content: Shall I sort them too?
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
