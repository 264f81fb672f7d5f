title: A call to a tool that was not declared stays text
dialect: nemotron-v2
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
    Think first.
    </think>

    <TOOLCALL>[{"name": "wipe_disk", "arguments": {"drive": "C"}}]</TOOLCALL>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: '<TOOLCALL>[{"name": "wipe_disk", "arguments": {"drive": "C"}}]</TOOLCALL>'
    finish_reason: stop
  - error: true
