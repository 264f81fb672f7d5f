title: A closing tag in place of the separator does not cost the call
dialect: hunyuan-v3
level: recovery
origin: reconstructed
source: https://github.com/raullenchai/Rapid-MLX/pull/1070
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |-
    <tool_calls:opensource>
    <tool_call:opensource>list_cities</arg_value:opensource>
    </tool_call:opensource>
    </tool_calls:opensource>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
