title: A call to a name with dots is kept beside a plain one
note: Only the plain call of the list survived. The API does not promise dots in names.
dialect: lfm2
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/27614
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: Diary.add
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
  parallel_tool_calls: true
emission:
  text: &text <|tool_call_start|>[get_weather(city='Oslo'), Diary.add(text='Pack')]<|tool_call_end|>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
      - {name: Diary.add, arguments: {text: Pack}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
