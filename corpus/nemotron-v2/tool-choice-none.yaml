title: Under tool_choice none, markup gives no call
dialect: nemotron-v2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
emission:
  text: |-
    Think first.
    </think>

    <TOOLCALL>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]</TOOLCALL>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: '<TOOLCALL>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]</TOOLCALL>'
    finish_reason: stop
  - reasoning: Think first.
    content: null
    finish_reason: stop
