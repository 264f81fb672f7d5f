title: Call syntax mentioned in reasoning is no call
note: A parser that ends reasoning at the call tag passes too, if it keeps the words that follow.
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/1592
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    They ask about syntax. Some models write <function=...> inside <tool_call> tags.
    </think>

    It depends on the chat template.
  reasoning_open: true
expect:
  - reasoning: They ask about syntax. Some models write <function=...> inside <tool_call> tags.
    content: It depends on the chat template.
    finish_reason: stop
  - reasoning: They ask about syntax. Some models write <function=...> inside
    content: |-
      <tool_call> tags.
      </think>

      It depends on the chat template.
    finish_reason: stop
  - reasoning: They ask about syntax. Some models write <function=...> inside
    content: |-
      <tool_call> tags.


      It depends on the chat template.
    finish_reason: stop
