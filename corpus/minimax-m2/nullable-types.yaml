title: A list of types gives the number or the null that was written
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_range
        parameters:
          type: object
          properties: {high: {type: [integer, "null"]}, low: {type: [integer, "null"]}}
          required: [high, low]
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="set_range">
    <parameter name="high">9</parameter>
    <parameter name="low">null</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: set_range, arguments: {high: 9, low: null}}
  finish_reason: tool_calls
