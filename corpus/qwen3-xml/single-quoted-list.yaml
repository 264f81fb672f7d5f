title: A list in Python quotes is an array
note: The list was no valid JSON and reached the tool as a string.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/waybarrios/vllm-mlx/issues/63
request:
  tools:
    - type: function
      function:
        name: tag_photo
        parameters: {type: object, properties: {tags: {type: array, items: {type: string}}}, required: [tags]}
emission:
  text: &text |-
    <tool_call>
    <function=tag_photo>
    <parameter=tags>
    ['harbour', 'dusk']
    </parameter>
    </function>
    </tool_call>
expect:
  - tool_calls:
      - {name: tag_photo, arguments: {tags: [harbour, dusk]}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: tag_photo, arguments: {tags: "['harbour', 'dusk']"}}
    finish_reason: tool_calls
    without_healing: true
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
