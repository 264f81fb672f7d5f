title: The server takes back its own call with a result, and answers
dialect: minimax-m2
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

    <minimax:tool_call>
    <invoke name="get_weather">
    <parameter name="city">Oslo</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
next:
  - results: ["Sleet, 2 degrees"]
    emission:
      text: |-
        That settles it.
        </think>

        Expect sleet in Oslo.
      reasoning_open: true
    expect:
      reasoning: That settles it.
      content: Expect sleet in Oslo.
      finish_reason: stop
