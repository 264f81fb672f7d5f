title: With parallel_tool_calls false, only the first of two calls is a call
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: false
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Oslo]<]minimax[>[</city>]<]minimax[>[</invoke>
    ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Lima]<]minimax[>[</city>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: ']<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Lima]<]minimax[>[</city>]<]minimax[>[</invoke>'
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |-
      ]<]minimax[>[<tool_call>
      ]<]minimax[>[<invoke name="get_weather">]<]minimax[>[<city>Lima]<]minimax[>[</city>]<]minimax[>[</invoke>
      ]<]minimax[>[</tool_call>
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
