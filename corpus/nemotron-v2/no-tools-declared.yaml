title: With no tools declared, markup gives no call and is not lost
dialect: nemotron-v2
level: parse
origin: constructed
emission:
  text: |-
    Think first.
    </think>

    <TOOLCALL>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]</TOOLCALL>
  reasoning_open: true
expect:
  reasoning: Think first.
  content: '<TOOLCALL>[{"name": "get_weather", "arguments": {"city": "Oslo"}}]</TOOLCALL>'
  finish_reason: stop
