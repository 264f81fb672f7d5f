title: Under a response format, the JSON after the think block is the answer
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
    Borage dislikes frost.
    </think>

    {"month": "May"}
  reasoning_open: true
expect:
  reasoning: Borage dislikes frost.
  content: '{"month": "May"}'
  finish_reason: stop
