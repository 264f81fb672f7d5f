title: A word that Python reads as a number and JSON does not is passed on as a string
note: "The arguments break the schema on purpose: the client can then tell the model what was wrong."
dialect: qwen3-xml
level: recovery
origin: reconstructed
source: https://github.com/ml-explore/mlx-lm/pull/1617
request:
  tools:
    - type: function
      function:
        name: get_forecast
        parameters:
          type: object
          properties: {city: {type: string}, days: {type: number}}
          required: [city, days]
emission:
  text: &text |-
    <tool_call>
    <function=get_forecast>
    <parameter=city>
    Oslo
    </parameter>
    <parameter=days>
    inf
    </parameter>
    </function>
    </tool_call>
expect:
  - tool_calls:
      - {name: get_forecast, arguments: {city: Oslo, days: inf}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
