title: An enum with no type gives the member that was written
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_fan
        parameters:
          type: object
          properties: {mode: {enum: ["1", "2"]}, speed: {enum: [1, 2]}}
          required: [mode, speed]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="set_fan">]<]minimax[>[<mode>1]<]minimax[>[</mode>]<]minimax[>[<speed>2]<]minimax[>[</speed>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: set_fan, arguments: {mode: "1", speed: 2}}
  finish_reason: tool_calls
