title: Ordinary quotes in place of the string delimiter stay out of the value
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/51284
request:
  tools:
    - type: function
      function:
        name: tag_photo
        parameters: {type: object, properties: {tags: {type: array, items: {type: string}}}, required: [tags]}
emission:
  text: &text <|tool_call>call:tag_photo{tags:["harbour","dusk"]}<tool_call|>
expect:
  - tool_calls:
      - {name: tag_photo, arguments: {tags: [harbour, dusk]}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
