title: A self-closing invoke tag is a call with no arguments
note: Only the paired form was known, so the markup came back as content.
dialect: deepseek-v4
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/23915
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |-
    <｜DSML｜tool_calls>
    <｜DSML｜invoke name="list_cities"/>
    </｜DSML｜tool_calls>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
