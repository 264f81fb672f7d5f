title: A padded number is a number where the schema allows nothing else
note: The string keeps its zeros.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/NousResearch/hermes-agent/pull/55401
request:
  tools:
    - type: function
      function:
        name: water_bed
        parameters: {type: object, properties: {bed: {type: string}, hour: {type: integer}}, required: [bed, hour]}
emission:
  text: |-
    <tool_call>
    <function=water_bed>
    <parameter=bed>
    007
    </parameter>
    <parameter=hour>
    06
    </parameter>
    </function>
    </tool_call>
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
