title: An object takes its type from a oneOf at the root of the schema
note: With no properties at the top, the object was delivered as a string.
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/36626
request:
  tools:
    - type: function
      function:
        name: send_parcel
        parameters:
          type: object
          oneOf:
            - type: object
              properties:
                via: {const: post}
                address: {type: object, properties: {city: {type: string}}, required: [city]}
              required: [via, address]
            - {type: object, properties: {via: {const: pickup}}, required: [via]}
emission:
  text: |-
    <tool_call>
    <function=send_parcel>
    <parameter=via>
    post
    </parameter>
    <parameter=address>
    {"city": "Oslo"}
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: send_parcel, arguments: {via: post, address: {city: Oslo}}}
  finish_reason: tool_calls
