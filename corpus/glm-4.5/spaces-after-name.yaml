title: Spaces after the name are no part of it
note: The name was looked up with its trailing spaces and refused as undeclared.
dialect: glm-4.5
level: recovery
origin: reconstructed
source: https://github.com/sgl-project/sglang-jax/pull/1566
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: "<tool_call>get_weather  \n<arg_key>city</arg_key>\n<arg_value>Oslo</arg_value>\n</tool_call>"
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
