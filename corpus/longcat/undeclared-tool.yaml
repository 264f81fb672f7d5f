title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: longcat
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
    <longcat_tool_call>wipe_disk
    <longcat_arg_key>drive</longcat_arg_key>
    <longcat_arg_value>C</longcat_arg_value>
    </longcat_tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: "wipe_disk\ndrive\nC\n"
    finish_reason: stop
  - error: true
