title: JSON at the start of a think block that does close is reasoning
note: Only JSON that is the whole turn can be an answer that was forced into the block.
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/1773
request:
  response_format:
    type: json_schema
    json_schema:
      name: answer
      strict: true
      schema: {type: object, properties: {month: {type: string}}, required: [month], additionalProperties: false}
emission:
  text: |-
    {"month": "March"}
    No, that is too cold.
    </think>

    {"month": "May"}
  reasoning_open: true
expect:
  reasoning: |-
    {"month": "March"}
    No, that is too cold.
  content: '{"month": "May"}'
  finish_reason: stop
