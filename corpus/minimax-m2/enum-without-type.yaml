title: An enum with no type gives the member that was written
dialect: minimax-m2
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
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="set_fan">
    <parameter name="mode">1</parameter>
    <parameter name="speed">2</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: set_fan, arguments: {mode: "1", speed: 2}}
  finish_reason: tool_calls
