title: The last brace survives when it shares a delta with the closing tag
dialect: hermes
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/36360
request:
  tools:
    - type: function
      function:
        name: get_forecast
        parameters:
          type: object
          properties: {city: {type: string}, days: {type: integer}}
          required: [city, days]
emission:
  chunks:
    - <tool_call>
    - "\n{\"name\": \"get_forecast\", "
    - '"arguments": {"city": "Oslo", '
    - '"days": '
    - "5"
    - |-
      }}
      </tool_call>
expect:
  tool_calls:
    - {name: get_forecast, arguments: {city: Oslo, days: 5}}
  finish_reason: tool_calls
