title: The server takes back its own call with a result, and answers
dialect: minicpm5
level: parse
origin: reconstructed
source: https://github.com/xorbitsai/inference/pull/5506
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <function name="get_weather"><param name="city">Oslo</param></function>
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
