title: Indented tags are read like flush ones
note: A call in this layout came back as text, which the client then removed.
dialect: minimax-m2
level: recovery
origin: reconstructed
source: https://github.com/MiniMax-AI/MiniMax-M2.5/issues/10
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
