title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: minicpm5
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <function name="wipe_disk"><param name="drive">C</param></function>
expect:
  - content: *text
    finish_reason: stop
  - content: " name=\"wipe_disk\"> name=\"drive\">C"
    finish_reason: stop
  - error: true
