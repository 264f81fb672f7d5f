title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: hunyuan-v4
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <tool_calls:opensource><tool_call:opensource>wipe_disk<arg_key:opensource>drive</arg_key:opensource><arg_value:opensource>C</arg_value:opensource></tool_call:opensource></tool_calls:opensource>
expect:
  - content: *text
    finish_reason: stop
  - content: wipe_diskdriveC
    finish_reason: stop
  - error: true
