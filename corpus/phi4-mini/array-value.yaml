title: The bracket that closes an array does not close the list of calls
dialect: phi4-mini
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/48795
request:
  tools:
    - type: function
      function:
        name: tag_photo
        parameters: {type: object, properties: {tags: {type: array, items: {type: string}}}, required: [tags]}
emission:
  text: 'functools[{"name": "tag_photo", "arguments": {"tags": ["harbour", "dusk"]}}]'
expect:
  tool_calls:
    - {name: tag_photo, arguments: {tags: [harbour, dusk]}}
  finish_reason: tool_calls
