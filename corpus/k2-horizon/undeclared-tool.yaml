title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: k2-horizon
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>wipe_disk
    <ifm|arg_key>drive</ifm|arg_key>
    <ifm|arg_value>C</ifm|arg_value>
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: |-
      <ifm|tool_calls>
      <ifm|tool_call>wipe_disk
      <ifm|arg_key>drive</ifm|arg_key>
      <ifm|arg_value>C</ifm|arg_value>
      </ifm|tool_call>
      </ifm|tool_calls>
    finish_reason: stop
  - reasoning: Think first.
    content: "\nwipe_disk\ndrive\nC\n\n"
    finish_reason: stop
  - error: true
