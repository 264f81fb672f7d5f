title: A second call tag where the first key should open is read as that tag
note: The model wrote the wrong opening tag, and the call stayed visible as text.
dialect: glm-4.7
level: recovery
origin: reconstructed
source: https://github.com/getsigit/sigit/pull/95
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <tool_call>get_weather<tool_call>city</arg_key><arg_value>Oslo</arg_value></tool_call>
expect:
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
