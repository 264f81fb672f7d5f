title: Under tool_choice required, any declared tool may be called
dialect: qwen3-xml
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - type: function
      function:
        name: get_time
        parameters: {type: object, properties: {zone: {type: string}}, required: [zone]}
  tool_choice: required
emission:
  text: |-
    <tool_call>
    <function=get_time>
    <parameter=zone>
    UTC
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: get_time, arguments: {zone: UTC}}
  finish_reason: tool_calls
