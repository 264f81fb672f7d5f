title: A call without arguments takes nothing from the call after it
dialect: hunyuan-v4
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/55550
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  parallel_tool_calls: true
emission:
  text: <tool_calls:opensource><tool_call:opensource>list_cities</tool_call:opensource><tool_call:opensource>get_weather<arg_key:opensource>city</arg_key:opensource><arg_value:opensource>Oslo</arg_value:opensource></tool_call:opensource></tool_calls:opensource>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
