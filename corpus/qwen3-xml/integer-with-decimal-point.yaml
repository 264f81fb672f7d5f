title: An integer written with a decimal point does not cost the call
note: The conversion failed, and the reply announced calls but held none.
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/issues/1627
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
  text: &text |-
    <tool_call>
    <function=get_forecast>
    <parameter=city>
    Oslo
    </parameter>
    <parameter=days>
    3.0
    </parameter>
    </function>
    </tool_call>
expect:
  - tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: 3}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: "3.0"}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
