title: Spare closing tags are not left beside the call
dialect: qwen3-xml
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: |-
    <tool_call>
    <function=find_seed>
    <parameter=plant>
    borage
    </parameter>
    </function>
    </tool_call>
    </function>
    </tool_call>
expect:
  tool_calls:
    - name: find_seed
      arguments: {plant: borage}
  finish_reason: tool_calls
