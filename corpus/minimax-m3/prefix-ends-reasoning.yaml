title: The prefix token of a call ends reasoning that was not closed
note: The token leaked into the reasoning.
dialect: minimax-m3
level: recovery
origin: reconstructed
source: https://github.com/ai-dynamo/frontend-crates/pull/133
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    <mm:think>I need live data.]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Oslo]<]minimax[>[</city>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  reasoning: I need live data.
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
