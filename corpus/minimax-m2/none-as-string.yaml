title: The word none in a string enum stays a string
dialect: minimax-m2
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/39599
request:
  tools:
    - type: function
      function:
        name: order_tea
        parameters:
          type: object
          properties: {sugar: {type: string, enum: [none, one, two]}}
          required: [sugar]
emission:
  text: |-
    No sugar wanted.
    </think>

    <minimax:tool_call>
    <invoke name="order_tea">
    <parameter name="sugar">none</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  reasoning: No sugar wanted.
  tool_calls:
    - {name: order_tea, arguments: {sugar: none}}
  finish_reason: tool_calls
