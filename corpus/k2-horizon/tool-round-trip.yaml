title: The server takes back its own call with a result, and answers
dialect: k2-horizon
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>get_weather
    <ifm|arg_key>city</ifm|arg_key>
    <ifm|arg_value>Oslo</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: Think first.</ifm|think>Expect sleet in Oslo.
      reasoning_open: true
    expect:
      reasoning: Think first.
      content: Expect sleet in Oslo.
      finish_reason: stop
