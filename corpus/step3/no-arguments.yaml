title: A call without arguments has an empty object
dialect: step3
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/34925
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |-
    Think first.
    </think>
    <｜tool_calls_begin｜>
    <｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="list_cities">
    </steptml:invoke><｜tool_call_end｜>
    <｜tool_calls_end｜>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
