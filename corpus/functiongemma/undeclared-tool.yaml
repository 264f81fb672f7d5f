title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: functiongemma
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <start_function_call>call:wipe_disk{drive:<escape>C<escape>}<end_function_call>
expect:
  - content: *text
    finish_reason: stop
  - content: call:wipe_disk{drive:C}
    finish_reason: stop
  - error: true
