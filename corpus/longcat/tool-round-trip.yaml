title: The server takes back its own call with a result, and answers
dialect: longcat
level: parse
origin: reconstructed
source: https://github.com/meituan-longcat/LongCat-2.0/issues/6
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <longcat_tool_call>get_weather
    <longcat_arg_key>city</longcat_arg_key>
    <longcat_arg_value>Oslo</longcat_arg_value>
    </longcat_tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Expect sleet in Oslo.
    expect:
      content: Expect sleet in Oslo.
      finish_reason: stop
