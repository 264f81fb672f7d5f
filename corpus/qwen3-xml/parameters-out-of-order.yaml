title: Parameters may come in another order than the schema's
dialect: qwen3-xml
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_route
        parameters:
          type: object
          properties: {start: {type: string}, end: {type: string}}
          required: [start, end]
emission:
  text: |-
    <tool_call>
    <function=find_route>
    <parameter=end>
    Lima
    </parameter>
    <parameter=start>
    Oslo
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: find_route, arguments: {end: Lima, start: Oslo}}
  finish_reason: tool_calls
