title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: ling3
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
    <tool_call>wipe_disk
    <arg_key>drive</arg_key>
    <arg_value>C</arg_value>
    </tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: "wipe_disk\n<arg_key>drive</arg_key>\n<arg_value>C</arg_value>\n"
    finish_reason: stop
  - error: true
