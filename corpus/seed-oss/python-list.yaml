title: A Python list in an array parameter is an array, or is passed on as written
note: The template writes earlier calls this way.
dialect: seed-oss
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: tag_photo
        parameters: {type: object, properties: {tags: {type: array, items: {type: string}}}, required: [tags]}
emission:
  text: |-
    <seed:tool_call>
    <function=tag_photo>
    <parameter=tags>['harbour', 'dusk']</parameter>
    </function>
    </seed:tool_call>
expect:
  - tool_calls:
      - {name: tag_photo, arguments: {tags: [harbour, dusk]}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: tag_photo, arguments: {tags: "['harbour', 'dusk']"}}
    finish_reason: tool_calls
