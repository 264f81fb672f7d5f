title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Each call has its own closing marker, so it is known to be whole. Left as text, it may lose its special tokens.
dialect: minimax-m2
level: recovery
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
  reasoning_open: true
expect:
  - reasoning: Think first.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - reasoning: Think first.
    content: |-

      <invoke name="get_weather">
      <parameter name="city">Oslo</parameter>
      </invoke>
    finish_reason: stop
    without_healing: true
