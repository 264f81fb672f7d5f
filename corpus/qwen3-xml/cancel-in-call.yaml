title: A stop request inside a value promotes no call
dialect: qwen3-xml
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <tool_call>
    <function=get_weather>
    <parameter=city>
    Os
  end: cancel
expect:
  - content: *text
    finish_reason: stop
  - content: null
    finish_reason: stop
