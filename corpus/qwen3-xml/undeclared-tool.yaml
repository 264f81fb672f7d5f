title: A call to a tool that was not declared stays text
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
    <function=wipe_disk>
    <parameter=drive>
    C
    </parameter>
    </function>
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - error: true
