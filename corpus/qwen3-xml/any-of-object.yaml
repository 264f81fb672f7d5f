title: A value whose schema is an anyOf of objects is an object
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/36032
request:
  tools:
    - type: function
      function:
        name: find_stop
        parameters:
          type: object
          properties:
            place:
              anyOf:
                - {type: object, properties: {stop_id: {type: integer}}, required: [stop_id]}
                - {type: object, properties: {street: {type: string}}, required: [street]}
          required: [place]
emission:
  text: |-
    <tool_call>
    <function=find_stop>
    <parameter=place>
    {"stop_id": 311}
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: find_stop, arguments: {place: {stop_id: 311}}}
  finish_reason: tool_calls
