title: A padded number is a number where the schema allows nothing else
note: The string keeps its zeros.
dialect: gemma4
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: water_bed
        parameters: {type: object, properties: {bed: {type: string}, hour: {type: integer}}, required: [bed, hour]}
emission:
  text: <|tool_call>call:water_bed{bed:<|"|>007<|"|>,hour:06}<tool_call|>
expect:
  - tool_calls:
      - name: water_bed
        arguments: {bed: "007", hour: 6}
    finish_reason: tool_calls
  - tool_calls:
      - name: water_bed
        arguments: {bed: "007", hour: "06"}
    finish_reason: tool_calls
    without_healing: true
