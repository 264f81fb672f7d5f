title: A set is delivered as an array
note: JSON has no sets, so the whole call was dropped.
dialect: lfm2
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/34237
request:
  tools:
    - type: function
      function:
        name: tag_photo
        parameters: {type: object, properties: {tags: {type: array, items: {type: string}}}, required: [tags]}
emission:
  text: <|tool_call_start|>[tag_photo(tags={'dusk', 'harbour'})]<|tool_call_end|>
expect:
  - tool_calls:
      - {name: tag_photo, arguments: {tags: [dusk, harbour]}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: tag_photo, arguments: {tags: [harbour, dusk]}}
    finish_reason: tool_calls
