title: An array written with escaped quotes is decoded
note: The value failed to parse, and reached the tool as a string that was escaped a second time.
dialect: glm-4.5
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/12456
request:
  tools:
    - type: function
      function:
        name: tag_photo
        parameters: {type: object, properties: {tags: {type: array, items: {type: string}}}, required: [tags]}
emission:
  text: &text |-
    <tool_call>tag_photo
    <arg_key>tags</arg_key>
    <arg_value>[\"harbour\", \"dusk\"]</arg_value>
    </tool_call>
expect:
  - tool_calls:
      - {name: tag_photo, arguments: {tags: [harbour, dusk]}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: tag_photo, arguments: {tags: '[\"harbour\", \"dusk\"]'}}
    finish_reason: tool_calls
    without_healing: true
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
