title: Digits in a nullable string stay a string
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_area
        parameters:
          type: object
          properties: {code: {anyOf: [{type: string}, {type: "null"}]}}
          required: [code]
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="find_area">
    <parameter name="code">4711</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: find_area, arguments: {code: "4711"}}
  finish_reason: tool_calls
