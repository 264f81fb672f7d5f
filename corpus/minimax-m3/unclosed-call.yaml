title: A whole call that lacks only the last closing marker is recovered at a normal end
note: Each call has its own closing marker, so it is known to be whole. Left as text, it may lose its special tokens.
dialect: minimax-m3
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
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Oslo]<]minimax[>[</city>]<]minimax[>[</invoke>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      <tool_call>
      <invoke name="get_weather"><city>Oslo</city></invoke>
    finish_reason: stop
    without_healing: true
