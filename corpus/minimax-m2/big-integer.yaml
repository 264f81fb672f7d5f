title: An integer beyond 2^53 keeps every digit
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function: {name: get_order, parameters: {type: object, properties: {id: {type: integer}}, required: [id]}}
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="get_order">
    <parameter name="id">9007199254740993</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: get_order, arguments: {id: 9007199254740993}}
  finish_reason: tool_calls
